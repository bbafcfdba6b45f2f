#pragma once

#include <QImage>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace loam::test {

/// One tab of a headless Chromium, driven through its DevTools protocol over a pipe. A failure throws.
class Browser {
public:
    explicit Browser(const QStringList& flags = {});
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QJsonValue evaluate(const QString& script);
    void waitUntil(const QString& condition);
    /// The parameters of the next such event, which may have come already.
    QJsonObject waitFor(const QString& event);

    void open(const QString& file);
    void resize(QSize size, double pixelRatio);
    QImage picture();
    /// `code` is the key's position, such as KeyW.
    void key(const QString& code, bool down);
    void mouse(const QString& type, QPoint point, const QString& button = "none");
    void click(QPoint point, const QString& button = "left");
    void press(const QString& id);
    /// Waits for a download, and gives its path.
    QString downloaded();

    /// What the console has shown, and each request for anything but the page itself.
    QStringList complaints;

private:
    QJsonObject read();

    QTemporaryDir m_folder;
    QProcess m_process;
    QByteArray m_unread;
    QList<QJsonObject> m_events;
    QString m_session;
    int m_lastId = 0;
};

} // namespace loam::test
