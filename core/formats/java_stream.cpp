#include "core/formats/java_stream.h"

#include "core/formats/java_text.h"
#include "core/formats/nbt.h"

#include <deque>

namespace loam {
namespace {

enum class Code : std::uint8_t {
    Null = 0x70,
    Reference = 0x71,
    Class = 0x72,
    Object = 0x73,
    String = 0x74,
    Array = 0x75,
    ClassValue = 0x76,
    BlockData = 0x77,
    EndOfBlock = 0x78,
    LongBlockData = 0x7A,
    LongString = 0x7C,
    Enum = 0x7E,
};

struct Field {
    char type;
    std::string name;
};

/// Anything that takes a handle.
struct Item {
    JavaObject::Value value; ///< A class has its name here.
    bool isClass = false;
    bool hasOwnWriter = false;
    std::vector<Field> fields;
    const Item* superclass = nullptr;
};

[[noreturn]] void damaged(const std::string& what)
{
    throw Error(ErrorCode::Damaged, what);
}

std::size_t sizeOfPrimitive(char type)
{
    constexpr std::string_view types = "BZCSIFJD";
    const std::size_t position = types.find(type);
    if (position == std::string_view::npos) {
        damaged("unknown Java type");
    }
    return std::size_t{1} << position / 2;
}

class Reader {
public:
    Reader(Bytes stream, JavaObject& root) : m_in(stream), m_root(root) {}

    void read()
    {
        if (m_in.read<std::uint32_t>() != 0xACED0005) {
            damaged("no Java object stream");
        }
        item(0);
    }

private:
    std::string text() { return fromJavaText(m_in.take(m_in.read<std::uint16_t>())); }

    void count(std::size_t things)
    {
        m_count += things;
        if (m_count > nbt::maxTags) {
            throw Error(ErrorCode::TooManyTags, nbt::maxTags);
        }
    }

    Item& newItem(JavaObject::Value value = {}) { return m_items.emplace_back(Item{std::move(value)}); }

    const Item* item(int depth) { return item(m_in.read<Code>(), depth); }

    const Item* item(Code code, int depth)
    {
        constexpr std::uint32_t firstHandle = 0x7E0000;
        if (depth > nbt::maxDepth) {
            throw Error(ErrorCode::NestedTooDeep, nbt::maxDepth);
        }
        count(code == Code::Null || code == Code::Reference ? 0 : 1);
        switch (code) {
        case Code::Null:
            return nullptr;
        case Code::Reference:
            if (const std::uint32_t index = m_in.read<std::uint32_t>() - firstHandle;
                index < m_items.size()) {
                return &m_items[index];
            }
            damaged("unknown Java handle");
        case Code::Class:
            return &classDescription(depth);
        case Code::Object:
            return &object(depth);
        case Code::String:
            return &newItem(text());
        case Code::LongString:
            m_in.take(m_in.read<std::uint64_t>());
            return &newItem();
        case Code::Array:
            return &array(depth);
        case Code::BlockData:
        case Code::LongBlockData:
            m_in.take(code == Code::BlockData ? m_in.read<std::uint8_t>() : m_in.read<std::uint32_t>());
            return nullptr;
        case Code::ClassValue:
        case Code::Enum: {
            classOf(depth);
            const Item& made = newItem();
            if (code == Code::Enum) {
                item(depth + 1);
            }
            return &made;
        }
        case Code::EndOfBlock:
            break;
        }
        damaged("unknown Java code " + std::to_string(static_cast<int>(code)));
    }

    void skipAnnotations(int depth)
    {
        for (auto code = m_in.read<Code>(); code != Code::EndOfBlock; code = m_in.read<Code>()) {
            item(code, depth + 1);
        }
    }

    const Item& classOf(int depth)
    {
        const Item* const found = item(depth + 1);
        if (found == nullptr || !found->isClass) {
            damaged("a Java object has no class");
        }
        return *found;
    }

    const Item& classDescription(int depth)
    {
        Item& made = newItem(text());
        m_in.take(sizeof(std::int64_t));
        made.hasOwnWriter = (m_in.read<std::uint8_t>() & 1) != 0;
        for (int left = m_in.read<std::uint16_t>(); left > 0; --left) {
            count(1);
            const Field& field = made.fields.emplace_back(Field{m_in.read<char>(), text()});
            if (field.type == 'L' || field.type == '[') {
                item(depth + 1);
            }
        }
        skipAnnotations(depth);
        // Only a finished class can be a superclass or have objects, so no chain of them can be a circle.
        const Item* const superclass = item(depth + 1);
        made.superclass = superclass != nullptr && superclass->isClass ? superclass : nullptr;
        made.isClass = true;
        return made;
    }

    JavaObject::Value value(char type, int depth)
    {
        switch (type) {
        case 'L':
        case '[': {
            // Only the root's values are kept, so only they are worth copying.
            const Item* const found = item(depth + 1);
            return found != nullptr && depth == 0 ? found->value : JavaObject::Value();
        }
        case 'I':
            return std::int64_t{m_in.read<std::int32_t>()};
        case 'J':
            return m_in.read<std::int64_t>();
        case 'F':
            return m_in.read<float>();
        default:
            m_in.take(sizeOfPrimitive(type));
            return {};
        }
    }

    void classData(const Item& type, int depth, int generation)
    {
        constexpr int longestLineage = 32;
        if (generation > longestLineage) {
            throw Error(ErrorCode::NestedTooDeep, longestLineage);
        }
        if (type.superclass != nullptr) {
            classData(*type.superclass, depth, generation + 1);
        }
        m_root.holdsEntities = m_root.holdsEntities || isEntity(type);
        for (const Field& field : type.fields) {
            JavaObject::Value found = value(field.type, depth);
            if (depth == 0 && m_root.fields.size() < 64) {
                m_root.fields[field.name] = std::move(found);
            }
        }
        if (type.hasOwnWriter) {
            skipAnnotations(depth);
        }
    }

    const Item& object(int depth)
    {
        const Item& type = classOf(depth);
        const Item& made = newItem();
        if (depth == 0) {
            m_root.className = std::get<std::string>(type.value);
        }
        classData(type, depth, 0);
        return made;
    }

    static bool isEntity(const Item& type)
    {
        return std::get<std::string>(type.value).ends_with("minecraft.Entity");
    }

    const Item& array(int depth)
    {
        const auto& name = std::get<std::string>(classOf(depth).value);
        const char type = name.size() > 1 ? name[1] : '?';
        Item& made = newItem();
        const auto length = m_in.read<std::uint32_t>();
        if (type != 'L' && type != '[') {
            const Bytes bytes = m_in.take(std::uint64_t{length} * sizeOfPrimitive(type));
            made.value = type == 'B' ? JavaObject::Value(bytes) : JavaObject::Value();
            return made;
        }
        for (std::uint32_t done = 0; done < length; ++done) {
            item(depth + 1);
        }
        return made;
    }

    ByteReader m_in;
    JavaObject& m_root;
    std::deque<Item> m_items;
    std::size_t m_count = 0;
};

} // namespace

JavaObject readJavaObject(Bytes stream, bool asFarAsPossible)
{
    JavaObject root;
    try {
        Reader(stream, root).read();
    } catch (const Error&) {
        if (!asFarAsPossible) {
            throw;
        }
    }
    return root;
}

} // namespace loam
