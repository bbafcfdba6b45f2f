#include "core/base/error.h"

#include "core/base/translatable.h"

namespace loam {

const char* Error::patternOf(ErrorCode code)
{
    using enum ErrorCode;
    switch (code) {
    case CannotRead:
        return LOAM_TEXT("Core", "the file cannot be read: %1");
    case CannotWrite:
        return LOAM_TEXT("Core", "the file cannot be written: %1");
    case NotAFile:
        return LOAM_TEXT("Core", "this is a folder or a device, not a file");
    case EmptyFile:
        return LOAM_TEXT("Core", "the file is empty");
    case CutShort:
        return LOAM_TEXT("Core", "the file is cut short, perhaps by an interrupted save or download");
    case Damaged:
        return LOAM_TEXT("Core", "the file is damaged: %1");
    case TooLarge:
        return LOAM_TEXT("Core", "the file holds more than the limit of %1 bytes");
    case NotALevel:
        return LOAM_TEXT("Core", "this is not a level in a format that Loam reads (%1)");
    case ModernLevel:
        return LOAM_TEXT("Core", "this is the level.dat of a modern Minecraft world, which holds no blocks");
    case BadTag:
        return LOAM_TEXT("Core", "the file is damaged: its tag \"%1\" is missing or invalid");
    case BlockCountMismatch:
        return LOAM_TEXT("Core", "the file is damaged: its size is %1, but it holds %2 blocks");
    case NestedTooDeep:
        return LOAM_TEXT("Core", "the file's tags are nested deeper than the limit of %1");
    case TooManyTags:
        return LOAM_TEXT("Core", "the file holds more than the limit of %1 tags");
    case NewerVersion:
        return LOAM_TEXT("Core", "the file was saved by a newer Loam (format version %1)");
    case UnknownFormat:
        return LOAM_TEXT("Core", "the name does not say which format to write; end it with one of %1");
    case WrongSizeForFormat:
        return LOAM_TEXT("Core", "this format holds only levels of %1, and this one is %2; save it as .cw");
    case BadSize:
        return LOAM_TEXT("Core", "\"%1\" is not a size; write it like 256x64x256");
    case SizePastLimits:
        return LOAM_TEXT("Core", "the size %1 is past the limits: 1 to %2 blocks a side, and %3 in all");
    case TooManyZombies:
        return LOAM_TEXT("Core", "%1 zombies are more than the limit of %2");
    case BadNumber:
        return LOAM_TEXT("Core", "%1 must be a whole number from %2 to %3, not \"%4\"");
    case BadSwitch:
        return LOAM_TEXT("Core", "%1 must be on or off, not \"%2\"");
    case BadSeed:
        return LOAM_TEXT("Core", "\"%1\" is not a seed; give a word, or a whole number that fits in 64 bits");
    case BadAssignment:
        return LOAM_TEXT("Core", "\"%1\" is not of the form KEY=VALUE");
    case UnknownWord:
        return LOAM_TEXT("Core", "\"%1\" is not known here; the nearest valid word is \"%2\"");
    }
    return "";
}

} // namespace loam
