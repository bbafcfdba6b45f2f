#include "core/base/text.h"
#include "core/sim/body.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace loam::bench {
namespace {

/// It holds the level as `in.cw`, and loam-cli runs in it.
class Folder {
public:
    explicit Folder(MakeScene make)
    {
        const Scene scene = make();
        saveLevel(m_folder.filePath("in.cw").toStdString(),
                  SceneCopy(scene, std::make_shared<const Origin>()), classicWorldFormat);
        const auto top = [&](int x, int z) { return cellText(cellAt(topOfColumn(scene.level, x, z))); };
        const Size size = scene.level.size();
        m_words = {{"SIZE", sizeText(size)}, {"MIDDLE", top(size.x / 2, size.z / 2)}, {"CORNER", top(0, 0)}};
    }

    /// Returns its peak memory, in MB. The kernel would count this process's in a direct child's, so GNU time
    /// asks.
    double run(const QStringList& arguments) const
    {
        QStringList all{"-f", "%M", QCoreApplication::applicationDirPath() + "/loam-cli"};
        for (QString argument : arguments) {
            for (const auto& [word, value] : m_words) {
                argument.replace(word, QString::fromStdString(value));
            }
            all.append(argument);
        }
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start("time", all);
        require(process.waitForFinished(-1) && process.exitCode() == 0, "loam-cli failed");
        return process.readAllStandardError().trimmed().split('\n').last().toDouble() * 1024 / 1e6;
    }

private:
    QTemporaryDir m_folder;
    std::map<QString, std::string> m_words;
};

/// `before` makes its input, if that is not in.cw.
void addCommand(Rows& rows, const Scale& scale, const std::string& name, const QStringList& arguments,
                const QStringList& before = {})
{
    const auto measure = [=](bool memory) {
        const Folder folder(scale.make);
        if (!before.empty()) {
            folder.run(before);
        }
        return memory ? folder.run(arguments) : median([&] { folder.run(arguments); });
    };
    rows.push_back({scale.prefix + ("cli_" + name), [=] { return measure(false); }});
    if (scale.size == largeSize) {
        rows.push_back({scale.prefix + ("cli_" + name + "_mb"), [=] { return measure(true); }});
    }
}

} // namespace

void addCliRows(Rows& rows)
{
    const std::map<std::string, QStringList> commands{
        {"generate", {"generate", "--seed", "1", "--size", "SIZE", "-o", "out.cw"}},
        {"simulate", {"simulate", "in.cw", "--ticks", "100", "-o", "out.cw"}},
        {"info", {"info", "in.cw"}},
        {"edit", {"edit", "in.cw", "-e", "brush MIDDLE sphere 32 add wood", "-o", "out.cw"}},
        {"render_top", {"render", "in.cw", "--view", "top", "-o", "out.png"}},
        {"render_iso", {"render", "in.cw", "--view", "iso", "-o", "out.png"}},
        {"reach", {"reach", "in.cw", "--from", "MIDDLE", "--to", "CORNER"}}};
    for (const Scale& scale : scales) {
        for (const auto& [name, arguments] : commands) {
            addCommand(rows, scale, name, arguments);
        }
        for (const Format* format : formatsOfAnySize()) {
            const std::string key(format->key);
            const QStringList write{"convert", "in.cw", "other", "--format", QString::fromStdString(key)};
            addCommand(rows, scale, "to_" + key, write);
            addCommand(rows, scale, "from_" + key, {"convert", "other", "out.cw"}, write);
        }
    }
    addCommand(rows, scales.front(), "export_web", {"export-web", "in.cw", "-o", "out.html"});
}

} // namespace loam::bench
