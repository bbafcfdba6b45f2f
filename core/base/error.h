#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <exception>

namespace loam {

enum class ErrorCode : std::uint8_t {
    CannotRead,
    CannotWrite,
    NotAFile,
    EmptyFile,
    CutShort,
    Damaged,
    TooLarge,
    NotALevel,
    ModernLevel,
    BadTag,
    BlockCountMismatch,
    NestedTooDeep,
    TooManyTags,
    NewerVersion,
    UnknownFormat,
    WrongSizeForFormat,
    BadSize,
    SizePastLimits,
    TooManyZombies,
    BadNumber,
    BadSwitch,
    BadSeed,
    BadAssignment,
    UnknownWord,
    NoTerrainInPack,
    BadAtlas,
    ReadOnlyFormat,
    Bomb,
    NothingToSalvage,
    LitematicaFile,
    ModernData,
    ImageNotLevel,
    ZipArchive,
    TooManyVoxels,
    ExtraWord,
    MissingWord,
    BadCell,
    NothingSelected,
    SelectionOutside,
    ClipboardEmpty,
    NotAPng,
    ImageTooLarge,
    NeverSettles,
    PlaceOutside,
    PlaceInBlock,
    NoWebPlayer,
    TooLargeForWeb,
    BadTile,
    NoSuchRow,
    TooManyTiles,
    NoFreeId,
    TooManyAttachments,
    TooManyBlocksForFormat,
    BedrockFile,
    GroupNotKept,
    BadColour,
    UnclosedQuote,
    BadPattern,
    PatternTakesNoOptions,
    TooManyInPattern,
    TooManyConditions,
    BadName,
    TextTooLong,
    NotADefinitionList,
    ServerFile,
    Database,
    DatabaseLocked,
    NotUtf8,

};

/// Whether part of a file that failed this way may still be readable.
constexpr bool isSalvageable(ErrorCode code)
{
    return code == ErrorCode::CutShort || code == ErrorCode::Damaged || code == ErrorCode::BadTag ||
           code == ErrorCode::ServerFile;
}

/// What the core throws at bad input or a failed file operation. The caller names the file.
class Error : public std::exception {
public:
    template <typename... Arguments>
    explicit Error(ErrorCode code, const Arguments&... arguments)
        : m_code(code), m_message(patternOf(code), arguments...), m_english(m_message.text())
    {
    }

    /// With `cause` as its last argument.
    Error because(const Error& cause) const;

    ErrorCode code() const { return m_code; }
    const Message& message() const { return m_message; }
    const char* what() const noexcept override { return m_english.c_str(); }

private:
    static const char* patternOf(ErrorCode code);

    ErrorCode m_code;
    Message m_message;
    std::string m_english;
};

} // namespace loam
