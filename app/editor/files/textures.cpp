#include "app/editor/files/textures.h"

#include "core/edit/server_operations.h"
#include "core/formats/texture_pack.h"
#include "resources/textures.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

#include <QFileDialog>
#include <QSettings>

namespace loam {
namespace {

constexpr auto pathsKey = "packs/paths"; ///< By a pack's name.
constexpr auto namesKey = "packs/names"; ///< By a level's path, or an address.

QVariant stored(const char* key, const QString& entry)
{
    return QSettings().value(key).toMap().value(entry);
}

void store(const char* key, const QString& entry, const QString& value)
{
    if (QVariantMap all = QSettings().value(key).toMap();
        !entry.isEmpty() && all.value(entry).toString() != value) {
        all[entry] = value;
        QSettings().setValue(key, all);
    }
}

QString fullPath(const QString& path)
{
    return path.isEmpty() ? path : fromPath(std::filesystem::absolute(toPath(path)));
}

std::shared_ptr<const Image> load(const QString& path, const Progress& progress)
{
    return std::make_shared<const Image>(path.isEmpty() ? standardAtlas()
                                                        : loadAtlas(toPath(path), standardAtlas(), progress));
}

} // namespace

Textures::Textures(Workbench& bench, QWidget& window) : m_bench(bench), m_window(window)
{
    // A level that is opened gets its path a moment later.
    const auto followSoon = [this] {
        QMetaObject::invokeMethod(this, &Textures::follow, Qt::QueuedConnection);
    };
    bench.session.watch(Change::History, this, followSoon);
    connect(&bench.session.source, &Notifier::changed, this, followSoon);
    connect(&bench.user.preferences, &Notifier::changed, this, &Textures::follow);
    connect(&m_loader, &Worker::failed, this, [this](const QString& cause) {
        m_bench.session.note(tr("The textures in “%1” could not be loaded.").arg(m_loaded) + ' ' + cause);
    });
    follow();
}

void Textures::chooseForLevel(const QString& folder)
{
    if (const QString path = choose(folder); !path.isEmpty()) {
        const QString name = QFileInfo(path).fileName();
        store(pathsKey, name, path);
        if (m_bench.session.finishPending()) {
            Environment environment = m_bench.session.state().environment;
            environment.textureFile = name.toStdString();
            m_bench.apply(op::ChangeEnvironment{environment});
        }
        m_followed.reset();
        follow();
    }
}

void Textures::chooseForAllLevels(const QString& folder)
{
    if (const QString path = choose(folder); !path.isEmpty()) {
        m_followed.reset();
        m_bench.user.preferences.set(&Preferences::textures, path);
        follow();
    }
}

void Textures::recall(const QString& path, Environment& environment)
{
    const QVariant byPath = stored(namesKey, fullPath(path));
    if (environment.textureFile.empty()) {
        environment.textureFile =
            (byPath.isValid() ? byPath : stored(namesKey, QString::fromStdString(environment.textureAddress)))
                .toString()
                .toStdString();
    }
}

QString Textures::choose(const QString& folder)
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Load Textures"), folder, tr("terrain.png, or a texture pack") + " (*.png *.zip)");
    const bool isLoaded =
        !path.isEmpty() && reportingErrors(tr("The textures in “%1” could not be loaded.").arg(path), [&] {
            const auto atlas = computeAsTask(tr("Loading the textures"),
                                             [&](const Progress& progress) { return load(path, progress); });
            if (atlas) {
                m_loader.cancel();
                m_loaded = path;
                m_bench.user.atlas.set(*atlas);
            }
            return atlas.has_value();
        });
    return isLoaded ? path : QString();
}

QString Textures::wantedPack()
{
    const std::string& name = m_bench.session.state().environment.textureFile;
    if (name.empty()) {
        return m_bench.user.preferences->textures;
    }
    const QString& level = m_bench.session.source->path;
    QString known = stored(pathsKey, QString::fromStdString(name)).toString();
    const auto beside = level.isEmpty() ? std::nullopt : packBeside(toPath(level), name);
    if (beside && (known.isEmpty() || known != m_loaded)) {
        return fromPath(*beside);
    }
    if (QFileInfo::exists(known)) {
        return known;
    }
    m_bench.session.note(tr("This level's texture pack, “%1”, was not found. Put it beside the level, or "
                            "choose it under Level > Load Textures for This Level.")
                             .arg(QString::fromStdString(name)));
    return m_bench.user.preferences->textures;
}

void Textures::follow()
{
    const Environment& environment = m_bench.session.state().environment;
    const QString& level = m_bench.session.source->path;
    const std::tuple now(environment.textureFile, level, m_bench.user.preferences->textures);
    if (std::exchange(m_followed, now) == now) {
        return;
    }
    const QString name = QString::fromStdString(environment.textureFile);
    store(namesKey, level, name);
    if (!name.isEmpty()) {
        store(namesKey, QString::fromStdString(environment.textureAddress), name);
    }
    if (const QString pack = wantedPack(); std::exchange(m_loaded, pack) != pack) {
        m_loader.request(
            [pack](const Progress& progress) { return load(pack, progress); },
            [this](std::shared_ptr<const Image> atlas) { m_bench.user.atlas.set(std::move(atlas)); });
    }
}

} // namespace loam
