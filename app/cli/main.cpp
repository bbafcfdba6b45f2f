#include "app/cli/files.h"
#include "core/edit/steps.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <iomanip>
#include <sstream>

namespace loam::cli {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

std::string parameterHelp()
{
    std::ostringstream help;
    help << "Keys for --set and --recipe, besides seed and size, with range and default:";
    for (const Parameter& parameter : parameters()) {
        help << "\n  " << std::left << std::setw(20) << parameter.key << std::setw(12)
             << std::to_string(parameter.min) + ".." + std::to_string(parameter.max) << std::setw(7)
             << parameter.textOf(parameter.defaultValue()) << parameter.help;
    }
    return help.str();
}

std::string stepHelp()
{
    return "Steps; corners are included, and # starts a comment:\n  " +
           joined(steps(), "\n  ", [](const Step& step) { return step.usage() + "\n      " + step.help; });
}

/// Declares the commands and their options.
class Parser {
public:
    Parser()
        : m_app("Generates, edits, simulates and converts levels of Minecraft rd-20090515 and Classic.",
                "loam-cli")
    {
        m_app.set_version_flag("--version", "loam-cli " LOAM_VERSION);
        m_app.require_subcommand(0, 1);

        command("generate", "Make a level from a recipe", generateCommand).footer(parameterHelp());
        text("--seed", "N", m_options.seed, "A whole number or a word (default 0)");
        text("--size", "XxYxZ", m_options.size, "Y is the height (default 256x64x256)");
        m_command->add_flag("--flat", m_options.flat, "Rock under one layer of grass");
        text("--preset", "NAME", m_options.preset, "Start from: " + joined(presets(), ", ", &Preset::key));
        text("--set", "KEY=VALUE", m_options.assignments, "Set a parameter; may be repeated")
            .allow_extra_args(false);
        text("--recipe", "TEXT", m_options.recipe, "A whole recipe, as info prints it");
        text("--heightmap", "PNG", m_options.heightMap,
             "Take the surface from an image, whose size is then the default");
        text("--heights", "LOW,HIGH", m_options.heights,
             "The heights of its black and white (default: floor and top)");
        m_command->add_flag("--stretch", m_options.stretch,
                            "Take its darkest pixel for black, and its brightest for white");
        output("-o,--output");

        command("simulate", "Run the world's ticks", simulateCommand);
        input();
        text("--ticks", "N", m_options.ticks, "How many; the game makes 20 a second");
        m_command->add_flag("--until-settled", m_options.settle,
                            "Instead, until no grass or bush can change");
        text("--csv", "FILE", m_options.csv,
             "Also write the counts of grass, dirt, bushes and zombies at each tick");
        text("--seed", "N", m_options.seed,
             "Restart the tile ticks from this seed (default: go on from the file)");
        output("-o,--output");

        command("info", "Describe a level", infoCommand);
        input();
        m_command->add_flag("--json", m_options.json, "Print one JSON object");

        command("convert", "Write a level in another format", convertCommand);
        input();
        output("OUT");
        m_command->add_flag("--salvage", m_options.salvage,
                            "Recover what can be read of a cut or damaged file");

        command("edit", "Change a level by steps", editCommand).footer(stepHelp());
        input();
        CLI::Option& steps = text("-e,--step", "STEP", m_options.steps, "A step; may be repeated");
        steps.allow_extra_args(false);
        text("-f,--script", "SCRIPT", m_options.script, "A file of steps, one a line; - is standard input")
            .excludes(&steps);
        output("-o,--output");

        command("render", "Draw a picture of a level", renderCommand);
        input();
        text("-o,--output", "PNG", m_options.output, "The picture to write").required();
        text("--view", "NAME", m_options.view, "Draw this view: top, iso, height (default top)");
        textures();

        command("reach", "Say whether a player can get from one place to another", reachCommand);
        input();
        text("--from", "X,Y,Z", m_options.from, "The cell of the feet at the start").required();
        text("--to", "X,Y,Z", m_options.to, "The cell of the feet at the goal").required();
        text("--physics", "NAME", m_options.physics,
             "Move by this preset: " + joined(physicsPresets(), ", ", &PhysicsPreset::key) +
                 " (default the level's own)");
        m_command->add_flag("--json", m_options.json, "Print one JSON object, with the route");

        command("diff", "Count the blocks that differ between two levels", diffCommand);
        text("A", "FILE", m_options.input, "The earlier level").required();
        text("B", "FILE", m_options.secondInput, "The later level").required();
        m_command->add_flag("--json", m_options.json, "Print one JSON object, with all the places");

        command("export-web", "Write a level as one playable web page", exportWebCommand);
        input();
        text("-o,--output", "PAGE.html", m_options.output, "The page to write").required();
        textures();

        command("export-blocks", "Write a level's block definitions as MCGalaxy's JSON", exportBlocksCommand);
        input();
        text("-o,--output", "JSON", m_options.output, "The list to write").required();
    }

    int run(int argc, char** argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::Success& helpOrVersion) {
            return m_app.exit(helpOrVersion);
        } catch (const CLI::ParseError& error) {
            throw std::invalid_argument(std::string(error.what()) + "; see --help");
        }
        if (m_app.get_subcommands().empty()) {
            throw std::invalid_argument("name a command; see --help");
        }
        return 0;
    }

private:
    CLI::App& command(const std::string& name, const std::string& description, void (*action)(const Options&))
    {
        m_command = m_app.add_subcommand(name, description)->ignore_case();
        return *m_command->callback([this, action] { action(m_options); });
    }

    template <typename Value>
    CLI::Option& text(const std::string& name, const std::string& placeholder, Value& value,
                      const std::string& help)
    {
        return *m_command->add_option(name, value, help)->type_name(placeholder);
    }

    void input()
    {
        text("IN", "FILE", m_options.input, "The level to read; its content tells the format").required();
        text("--blocks", "JSON", m_options.blocks, "Give it these block definitions, in MCGalaxy's form");
    }

    void textures()
    {
        text("--textures", "FILE", m_options.textures,
             "A terrain.png or a texture pack (default: the level's own, if it lies beside it)");
    }

    void output(const std::string& name)
    {
        text(name, "FILE", m_options.output, "The level to write; its extension tells the format").required();
        text("--format", "NAME", m_options.format,
             "Write this format: " + joined(writableFormats(), ", ", &Format::key));
        m_command->add_flag("--lossy", m_options.lossy, "Write even if the format cannot hold everything");
    }

    CLI::App m_app;
    CLI::App* m_command = nullptr;
    Options m_options;
};

} // namespace
} // namespace loam::cli

int main(int argc, char** argv)
{
    using namespace loam::cli;
    std::signal(SIGXFSZ, SIG_IGN); // So that a quota is a failed write, which is cleaned up and reported.
    try {
        return Parser().run(argc, argv);
    } catch (const loam::Error& error) {
        complain(error.what());
        return usageStatus;
    } catch (const std::invalid_argument& error) {
        complain(error.what());
        return usageStatus;
    } catch (const std::bad_alloc&) {
        complain("there is not enough memory for this level");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return failureStatus;
}
