#include "core/formats/nbt.h"

#include "core/formats/java_text.h"

#include <utility>

namespace loam::nbt {
namespace {

bool isArray(Type type)
{
    return type == Type::ByteArray || type == Type::IntArray || type == Type::LongArray;
}

/// The bytes of a number, or of one element of an array.
std::size_t unitOf(Type type)
{
    constexpr std::array<std::size_t, 13> units{0, 1, 2, 4, 8, 4, 8, 1, 0, 0, 0, 4, 8};
    return units.at(static_cast<std::size_t>(type));
}

class Parser {
public:
    explicit Parser(Bytes file) : m_size(file.size()), m_in(file) {}

    /// Builds the tree in place, so that what was read before a fault is kept. Returns false for an End.
    bool named(Tag& tag, int depth)
    {
        const Type found = type();
        if (found != Type::End) {
            tag.name = string();
            payload(tag, found, depth);
        }
        return found != Type::End;
    }

    std::optional<CutArray> lastArray;

private:
    Type type()
    {
        const auto code = m_in.read<std::uint8_t>();
        if (code > static_cast<std::uint8_t>(Type::LongArray)) {
            throw Error(ErrorCode::Damaged, "unknown tag type " + std::to_string(code));
        }
        return static_cast<Type>(code);
    }

    std::string string() { return std::string(textOf(m_in.take(m_in.read<std::uint16_t>()))); }

    void payload(Tag& tag, Type found, int depth)
    {
        if (depth > maxDepth) {
            throw Error(ErrorCode::NestedTooDeep, maxDepth);
        }
        if (++m_tagCount > maxTags) {
            throw Error(ErrorCode::TooManyTags, maxTags);
        }
        if (found == Type::Compound) {
            tag.type = found;
            while (named(tag.children.emplace_back(Tag{Type::End}), depth + 1)) {
            }
            tag.children.pop_back();
        } else if (found == Type::List) {
            tag.elementType = type();
            for (auto count = m_in.read<std::int32_t>(); count > 0; --count) {
                payload(tag.children.emplace_back(Tag{Type::End}), tag.elementType, depth + 1);
            }
        } else if (found == Type::String) {
            tag.payload = string();
        } else if (isArray(found)) {
            const std::size_t offset = m_size - m_in.remaining();
            const std::uint64_t bytes = std::uint64_t{m_in.read<std::uint32_t>()} * unitOf(found);
            lastArray =
                bytes > m_in.remaining() ? std::optional(CutArray{tag.name, offset, bytes}) : std::nullopt;
            tag.payload = m_in.take(bytes);
        } else {
            tag.payload = std::string(textOf(m_in.take(unitOf(found))));
        }
        tag.type = found;
    }

    std::size_t m_size;
    ByteReader m_in;
    int m_tagCount = 0;
};

/// A tag is given its type once it is whole; a compound, as soon as it is entered.
void dropUnfinished(Tag& compound)
{
    if (!compound.children.empty() && compound.children.back().type == Type::End) {
        compound.children.pop_back();
    } else if (!compound.children.empty() && compound.children.back().type == Type::Compound) {
        dropUnfinished(compound.children.back());
    }
}

class Serialiser {
public:
    void named(const Tag& tag)
    {
        append(m_pending, tag.type);
        string(tag.name);
        payload(tag);
    }

    Parts finish()
    {
        flush();
        return std::move(m_parts);
    }

private:
    void string(std::string_view text)
    {
        append(m_pending, static_cast<std::uint16_t>(text.size()));
        m_pending += text;
    }

    void flush() { m_parts.push_back(partOf(std::exchange(m_pending, {}))); }

    void produced(const Parts& parts)
    {
        append(m_pending, static_cast<std::uint32_t>(sizeOf(parts)));
        flush();
        m_parts.insert(m_parts.end(), parts.begin(), parts.end());
    }

    void payload(const Tag& tag)
    {
        if (++m_tagCount > maxTags) {
            throw Error(ErrorCode::TooManyTags, maxTags);
        }
        if (tag.type == Type::Compound) {
            std::ranges::for_each(tag.children, [this](const Tag& child) { named(child); });
            append(m_pending, Type::End);
        } else if (tag.type == Type::List) {
            append(m_pending, tag.elementType);
            append(m_pending, static_cast<std::uint32_t>(tag.children.size()));
            std::ranges::for_each(tag.children, [this](const Tag& child) { payload(child); });
        } else if (tag.type == Type::String) {
            string(textOf(tag.bytes()));
        } else if (const auto* parts = std::get_if<Parts>(&tag.payload)) {
            produced(*parts);
        } else {
            if (isArray(tag.type)) {
                append(m_pending, static_cast<std::uint32_t>(tag.bytes().size() / unitOf(tag.type)));
            }
            m_pending += textOf(tag.bytes());
        }
    }

    Parts m_parts;
    std::string m_pending;
    int m_tagCount = 0;
};

} // namespace

const Tag* Tag::find(std::string_view childName, Type childType) const
{
    const auto found = std::ranges::find_if(
        children, [&](const Tag& child) { return child.name == childName && child.type == childType; });
    return found == children.end() ? nullptr : &*found;
}

const Tag* Tag::findCompound(std::initializer_list<std::string_view> path) const
{
    const Tag* tag = this;
    for (const std::string_view step : path) {
        tag = tag != nullptr ? tag->find(step, Type::Compound) : nullptr;
    }
    return tag;
}

const Tag& Tag::get(std::string_view childName, Type childType) const
{
    const Tag* const child = find(childName, childType);
    if (child == nullptr) {
        throw Error(ErrorCode::BadTag, childName);
    }
    return *child;
}

Bytes Tag::array(std::string_view childName) const
{
    const Tag* const child = find(childName, Type::ByteArray);
    return child != nullptr ? child->bytes() : Bytes();
}

Bytes Tag::bytes() const
{
    const auto* const borrowed = std::get_if<Bytes>(&payload);
    return borrowed != nullptr ? *borrowed : bytesOf(std::get<std::string>(payload));
}

Tag& Tag::set(Tag child)
{
    const auto found = std::ranges::find(children, child.name, &Tag::name);
    if (found == children.end()) {
        return children.emplace_back(std::move(child));
    }
    *found = std::move(child);
    return *found;
}

Tag& Tag::compound(std::string_view childName)
{
    const Tag* const found = find(childName, Type::Compound);
    return found != nullptr ? children[found - children.data()] : set({.name = std::string(childName)});
}

void Tag::remove(std::string_view childName)
{
    std::erase_if(children, [&](const Tag& child) { return child.name == childName; });
}

void Tag::own()
{
    if (std::holds_alternative<Bytes>(payload)) {
        payload = std::string(textOf(bytes()));
    }
    std::ranges::for_each(children, &Tag::own);
}

std::string Tag::text(std::string_view childName) const
{
    const Tag* const child = find(childName, Type::String);
    return child != nullptr ? fromJavaText(child->bytes()) : std::string();
}

Tag parse(Bytes file, bool asFarAsPossible)
{
    std::optional<CutArray> cut;
    if (asFarAsPossible) {
        return parseStart(file, cut);
    }
    Tag root;
    Parser(file).named(root, 0);
    return root;
}

Tag parseStart(Bytes start, std::optional<CutArray>& cut)
{
    Tag root;
    Parser parser(start);
    try {
        parser.named(root, 0);
    } catch (const Error&) {
        dropUnfinished(root);
        cut = parser.lastArray;
    }
    return root;
}

Parts serialise(const Tag& root)
{
    Serialiser serialiser;
    serialiser.named(root);
    return serialiser.finish();
}

} // namespace loam::nbt
