#include "app/editor/desktop/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace loam {
namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colourScheme = "color-scheme";
constexpr uint prefersDark = 1;

/// Fusion outlines a check box in a darker shade of the window, which cannot be seen on a dark one.
class LegibleStyle : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && option->palette.window().color().lightness() < 128) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette darkPalette()
{
    const QColor text(0xE6, 0xE6, 0xE3);
    const QColor window(0x30, 0x31, 0x33);
    QPalette palette(text, QColor(0x3C, 0x3D, 0x40), window.lighter(150), window.darker(160),
                     window.darker(125), text, Qt::white, QColor(0x22, 0x23, 0x25), window);
    palette.setColor(QPalette::Highlight, QColor(0x35, 0x7E, 0xC7));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x7C, 0xB8, 0xF5));
    palette.setColor(QPalette::PlaceholderText, QColor(0xA5, 0xA5, 0xA3));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, QColor(0x80, 0x80, 0x80));
    }
    return palette;
}

} // namespace

Theme::Theme(const Observed<Preferences>& preferences) : m_preferences(preferences)
{
    if (dynamic_cast<LegibleStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new LegibleStyle);
    }
    apply();
    connect(&preferences, &Notifier::changed, this, &Theme::apply);

    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portal, portalPath, portalSettings, "SettingChanged", this,
                SLOT(settingChanged(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    read << appearance << colourScheme;
    auto* const call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        // Read wraps its answer twice.
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
            settingChanged(appearance, colourScheme, reply.value().variant().value<QDBusVariant>());
        }
    });
}

void Theme::apply() const
{
    // A desktop that gives Qt a palette of the right kind keeps it.
    static const QPalette desktop = QApplication::palette();
    const bool givenIsDark = desktop.window().color().lightness() < 128;
    const int theme = m_preferences->theme;
    const bool dark =
        theme == Preferences::Dark || (theme == Preferences::Desktop && (m_desktopIsDark || givenIsDark));
    const QPalette own = dark ? darkPalette() : QPalette(QColor(0xEF, 0xEF, 0xEF));
    if (const QPalette& wanted = dark == givenIsDark ? desktop : own; wanted != QApplication::palette()) {
        QApplication::setPalette(wanted);
    }
}

void Theme::settingChanged(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == appearance && key == colourScheme) {
        m_desktopIsDark = value.variant().toUInt() == prefersDark;
        apply();
    }
}

} // namespace loam
