#pragma once

/// Marks English text in the core for the editor's catalogue, without the core depending on Qt.
/// The context is always "Core".
#define LOAM_TEXT(context, text) text
