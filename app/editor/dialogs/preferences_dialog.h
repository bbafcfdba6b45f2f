#pragma once

#include "widgets/session/observed.h"
#include "widgets/session/preferences.h"

class QWidget;

namespace loam {

void showPreferences(QWidget& window, Observed<Preferences>& preferences);

} // namespace loam
