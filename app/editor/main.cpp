#include "app/editor/desktop/application.h"
#include "app/editor/main_window.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"

#include <QCommandLineParser>

#include <csignal>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace loam;
    std::signal(SIGXFSZ, SIG_IGN); // So that a quota is a failed save, not the end of the program.
    // Qt would abort before --help could be answered.
    const bool hasDisplay =
        !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
    if (!hasDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    prepareOpenGl();
    const Application application(argc, argv);

    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        Application::tr("A world editor for Minecraft rd-20090515 and Classic."));
    arguments.addPositionalArgument("FILE", Application::tr("The level to open."), "[FILE]");
    arguments.addHelpOption();
    arguments.addVersionOption();
    QStringList words; // Qt's own list would have lost any bytes that are not UTF-8.
    for (const char* word : std::span(argv, argc)) {
        words << fromPath(word);
    }
    arguments.process(words);

    if (!hasDisplay) {
        std::cerr << Application::tr("Loam needs a display. The command line, loam-cli, works without one.")
                         .toStdString()
                  << '\n';
        return 1;
    }
    if (!hasOpenGl()) {
        const QString problem =
            Application::tr("Loam needs OpenGL 3.3, which the graphics driver does not offer. Update "
                            "the driver, or install Mesa's. The command line, loam-cli, works without it.");
        std::cerr << problem.toStdString() << '\n';
        showError(problem);
        return 1;
    }

    MainWindow window;
    window.show();
    if (!window.files().offerRecovery() && !arguments.positionalArguments().isEmpty()) {
        window.files().open(arguments.positionalArguments().first());
    }
    return Application::exec();
}
