#include "app/editor/actions/action_row.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace loam {

const MenuRow& menuRow(Menu menu)
{
    static constexpr std::array table{
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&File")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Edit")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Select")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "T&ools")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&View")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Level")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Terrain")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "S&imulate")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Help")},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "Open &Recent"), Menu::File},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "Open a &Backup"), Menu::File},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Export"), Menu::File},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Overlays"), Menu::View},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Docks"), Menu::View},
        MenuRow{QT_TRANSLATE_NOOP("Actions", "&Compare"), Menu::File},
    };
    return table.at(static_cast<std::size_t>(menu));
}

QString actionText(const char* english)
{
    return QCoreApplication::translate("Actions", english);
}

QString plainName(QString text)
{
    static const QRegularExpression marks(R"(\(&.\)|&|…)"); // Chinese puts the mnemonic in brackets.
    return text.remove(marks);
}

} // namespace loam
