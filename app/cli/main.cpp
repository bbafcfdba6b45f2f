#include "app/cli/files.h"
#include "core/base/text.h"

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
             << std::to_string(parameter.min) + ".." + std::to_string(parameter.max) << std::setw(5)
             << parameter.defaultValue() << parameter.help;
    }
    return help.str();
}

/// Declares the commands and their options.
class Parser {
public:
    Parser()
        : m_app("Generates, simulates, inspects and converts levels of Minecraft rd-20090515.", "loam-cli")
    {
        m_app.set_version_flag("--version", "loam-cli " LOAM_VERSION);
        m_app.require_subcommand(0, 1);

        command("generate", "Make a level from a recipe", generateCommand).footer(parameterHelp());
        text("--seed", "N", m_options.seed, "A whole number or a word (default 0)");
        text("--size", "XxYxZ", m_options.size, "Y is the height (default 256x64x256)");
        m_command->add_flag("--flat", m_options.flat, "Rock under one layer of grass");
        text("--preset", "NAME", m_options.preset, "One of " + joined(presets(), ", ", &Preset::key));
        text("--set", "KEY=VALUE", m_options.assignments, "Set a parameter; may be repeated")
            .allow_extra_args(false);
        text("--recipe", "TEXT", m_options.recipe, "A whole recipe, as info prints it");
        output("-o,--output");

        command("simulate", "Run the world's ticks", simulateCommand);
        input();
        text("--ticks", "N", m_options.ticks, "How many; the game makes 20 a second").required();
        text("--seed", "N", m_options.seed,
             "Restart the tile ticks from this seed (default: go on from the file)");
        output("-o,--output");

        command("info", "Describe a level", infoCommand);
        input();
        m_command->add_flag("--json", m_options.json, "Print one JSON object");

        command("convert", "Write a level in another format", convertCommand);
        input();
        output("OUT");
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
    }

    void output(const std::string& name)
    {
        text(name, "FILE", m_options.output, "The level to write; its extension tells the format").required();
        text("--format", "NAME", m_options.format,
             "Write this format: " + joined(formats(), ", ", &Format::key));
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
