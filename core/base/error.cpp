#include "core/base/error.h"

#include "core/base/translatable.h"

namespace loam {

Error Error::because(const Error& cause) const
{
    Error whole = *this;
    whole.m_message.cause = std::make_shared<const Message>(cause.message());
    whole.m_english = whole.m_message.text();
    return whole;
}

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
    case ExtraWord:
        return LOAM_TEXT("Core", "\"%1\" is one word too many; the step is: %2");
    case MissingWord:
        return LOAM_TEXT("Core", "something is missing; the step is: %1");
    case BadCell:
        return LOAM_TEXT("Core", "\"%1\" is not a place; write it like 10,20,30");
    case NothingSelected:
        return LOAM_TEXT("Core", "nothing is selected");
    case SelectionOutside:
        return LOAM_TEXT("Core", "the selection lies outside the level");
    case ClipboardEmpty:
        return LOAM_TEXT("Core", "nothing has been copied");
    case NotAPng:
        return LOAM_TEXT("Core", "this is not a PNG image");
    case ImageTooLarge:
        return LOAM_TEXT("Core", "the image is %1 by %2 pixels, and a side may be at most %3");
    case NeverSettles:
        return LOAM_TEXT("Core", "the world cannot settle while the tick density is 0");
    case PlaceOutside:
        return LOAM_TEXT("Core", "%1 is outside the level, which is %2");
    case PlaceInBlock:
        return LOAM_TEXT("Core", "a player with their feet at %1 would be inside a block");
    case ReadOnlyFormat:
        return LOAM_TEXT("Core", "Loam reads the format %1, but does not write it; save as .cw");
    case Bomb:
        return LOAM_TEXT(
            "Core", "the file inflates to more than %1 bytes, far more than the level that it describes");
    case NothingToSalvage:
        return LOAM_TEXT("Core", "no part of the file can be read");
    case LitematicaFile:
        return LOAM_TEXT("Core", "this is a Litematica schematic; export it as .schem first");
    case ModernData:
        return LOAM_TEXT("Core", "this is a structure or data file of modern Minecraft, not a level");
    case ImageNotLevel:
        return LOAM_TEXT("Core", "this is an image, not a level; it can be imported as a height map");
    case ZipArchive:
        return LOAM_TEXT("Core", "this is a zip archive; unpack it, and open the level inside");
    case TooManyVoxels:
        return LOAM_TEXT("Core", "a .vox file holds at most %1 blocks that are not air");
    case NoTerrainInPack:
        return LOAM_TEXT("Core", "this archive holds no readable terrain.png");
    case NoWebPlayer:
        return LOAM_TEXT("Core", "the web player has not been built; ./dev build adds it");
    case TooLargeForWeb:
        return LOAM_TEXT("Core", "a level of %1 is too large for a browser; a page holds at most %2 blocks");
    case BadTile:
        return LOAM_TEXT(
            "Core",
            "\"%1\" is not a tile; write it like rock, 300, 35:14, oak_stairs[facing=east] or rgb:ff8800");
    case NoSuchRow:
        return LOAM_TEXT("Core", "the level has no tile %1");
    case TooManyTiles:
        return LOAM_TEXT("Core", "a level holds at most %1 kinds of block");
    case NoFreeId:
        return LOAM_TEXT("Core", "no id up to %1 is free for the custom block \"%2\"");
    case TooManyAttachments:
        return LOAM_TEXT("Core",
                         "a level holds at most %1 entities, block entities, portals, messages and zones");
    case TooManyBlocksForFormat:
        return LOAM_TEXT("Core", "this format cannot hold so many blocks of so many kinds; save it as .cw");
    case BedrockFile:
        return LOAM_TEXT("Core", "this is a structure of Minecraft's Bedrock Edition, which Loam does not "
                                 "read; convert it to .schem first");
    case GroupNotKept:
        return LOAM_TEXT("Core", "you are not in this file's group, and saving would take away that "
                                 "group's access; save a copy instead");
    case BadColour:
        return LOAM_TEXT("Core", "%1 must be a colour of six hexadecimal digits, such as 99ccff, not \"%2\"; "
                                 "in a step, leave out the #");
    case UnclosedQuote:
        return LOAM_TEXT("Core", "a quotation mark has no partner");
    case BadPattern:
        return LOAM_TEXT(
            "Core",
            "\"%1\" is not a whole pattern, such as noise(rock,dirt) or gradient(rock,dirt,from=0,to=9)");
    case PatternTakesNoOptions:
        return LOAM_TEXT("Core", "this kind of pattern takes only tiles, not \"%1\"");
    case TooManyInPattern:
        return LOAM_TEXT("Core", "this pattern holds at most %1 tiles");
    case TooManyConditions:
        return LOAM_TEXT("Core", "a mask holds at most %1 conditions");
    case BadName:
        return LOAM_TEXT(
            "Core",
            "\"%1\" cannot be the name of a server's level, which has only letters, digits and . _ + -");
    case TextTooLong:
        return LOAM_TEXT("Core", "the text must have from 1 to %1 characters");
    case NotADefinitionList:
        return LOAM_TEXT("Core", "this is not a list of block definitions in MCGalaxy's JSON: %1");
    case ServerFile:
        return LOAM_TEXT("Core", "in the server's %1, %2");
    case Database:
        return LOAM_TEXT("Core", "the database reports: %1");
    case DatabaseLocked:
        return LOAM_TEXT("Core", "another program has locked the server's database; unload the level or stop "
                                 "the server, and try again");
    case NotUtf8:
        return LOAM_TEXT("Core", "the text is not in UTF-8; save it so");
    case BadAtlas:
        return LOAM_TEXT(
            "Core",
            "the image is %1 pixels wide; a terrain.png has 16 cells in a row, and is at most %2 wide");
    }
    return "";
}

} // namespace loam
