#include "tests/support/browser.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QThread>
#include <QUrl>

#include <unistd.h>

namespace loam::test {
namespace {

constexpr int patienceMs = 60'000;

QString textOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

[[noreturn]] void fail(const QString& cause)
{
    throw std::runtime_error(cause.toStdString());
}

} // namespace

Browser::Browser(const QStringList& flags)
{
    // Chromium reads commands from descriptor 3, and answers on 4.
    QStringList arguments{"-c",
                          R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null)",
                          "sh",
                          "--headless",
                          "--remote-debugging-pipe",
                          "--use-angle=swiftshader",
                          "--enable-unsafe-swiftshader",
                          "--no-first-run",
                          "--disable-quic",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--user-data-dir=" + m_folder.filePath("profile")};
    if (geteuid() == 0) {
        arguments << "--no-sandbox"; // It does not start as root otherwise.
    }
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("sh", arguments + flags);
    call("Browser.setDownloadBehavior",
         {{"behavior", "allowAndName"}, {"downloadPath", m_folder.path()}, {"eventsEnabled", true}});
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session =
        call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).value("sessionId").toString();
    for (const char* method : {"Page.enable", "Runtime.enable", "Log.enable", "Network.enable"}) {
        call(method);
    }
    resize({800, 600}, 1);
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Browser::read()
{
    while (!m_unread.contains('\0')) {
        if (!m_process.waitForReadyRead(patienceMs)) {
            fail("Chromium is missing, or does not answer");
        }
        m_unread += m_process.readAll();
    }
    const qsizetype end = m_unread.indexOf('\0');
    const QJsonObject message = QJsonDocument::fromJson(m_unread.first(end)).object();
    m_unread.remove(0, end + 1);

    const QString event = message["method"].toString();
    const QJsonValue about = message["params"];
    if (event == "Runtime.exceptionThrown" || event == "Runtime.consoleAPICalled" ||
        (event == "Log.entryAdded" && about["entry"]["level"] == "error") ||
        (event == "Network.requestWillBeSent" && about["type"] != "Document")) {
        complaints << textOf(message).left(600);
    }
    if (!event.isEmpty()) {
        m_events << message;
    }
    return message;
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject command{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty()) {
        command.insert("sessionId", m_session);
    }
    m_process.write(textOf(command).toUtf8() + '\0');
    QJsonObject answer;
    while (answer.value("id") != m_lastId) {
        answer = read();
    }
    if (answer.contains("error") || answer.value("result").toObject().contains("exceptionDetails")) {
        fail(method + ": " + textOf(answer));
    }
    return answer.value("result").toObject();
}

QJsonValue Browser::evaluate(const QString& script)
{
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}})
        .value("result")
        .toObject()
        .value("value");
}

void Browser::waitUntil(const QString& condition)
{
    for (const QDeadlineTimer deadline(patienceMs); !evaluate("Boolean(" + condition + ')').toBool();
         QThread::msleep(20)) {
        if (deadline.hasExpired()) {
            fail("never true: " + condition + '\n' + complaints.join('\n'));
        }
    }
}

QJsonObject Browser::waitFor(const QString& event)
{
    while (true) {
        if (m_events.isEmpty()) {
            read();
        } else if (const QJsonObject next = m_events.takeFirst(); next["method"] == event) {
            return next["params"].toObject();
        }
    }
}

void Browser::open(const QString& file)
{
    call("Page.navigate", {{"url", QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded)}});
    waitFor("Page.loadEventFired");
}

void Browser::resize(QSize size, double pixelRatio)
{
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", pixelRatio},
                                                {"mobile", false}});
}

QImage Browser::picture()
{
    return QImage::fromData(
        QByteArray::fromBase64(call("Page.captureScreenshot").value("data").toString().toLatin1()));
}

void Browser::key(const QString& code, bool down)
{
    call("Input.dispatchKeyEvent", {{"type", down ? "keyDown" : "keyUp"},
                                    {"code", code},
                                    {"key", QString(code).remove("Key").remove("Digit")}});
}

void Browser::mouse(const QString& type, QPoint point, const QString& button)
{
    call("Input.dispatchMouseEvent",
         {{"type", type}, {"x", point.x()}, {"y", point.y()}, {"button", button}, {"clickCount", 1}});
}

void Browser::click(QPoint point, const QString& button)
{
    mouse("mousePressed", point, button);
    mouse("mouseReleased", point, button);
}

void Browser::press(const QString& id)
{
    const QJsonValue box = evaluate("document.getElementById('" + id + "').getBoundingClientRect().toJSON()");
    click(QPointF(box["x"].toDouble() + 8, box["y"].toDouble() + 8).toPoint());
}

QString Browser::downloaded()
{
    while (true) {
        if (const QJsonObject progress = waitFor("Browser.downloadProgress");
            progress["state"] == "completed") {
            return m_folder.filePath(progress["guid"].toString());
        }
    }
}

} // namespace loam::test
