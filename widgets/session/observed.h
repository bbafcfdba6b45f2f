#pragma once

#include <QObject>

namespace loam {

class Notifier : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// A value that several widgets share, and that tells them when it changes.
template <typename Value>
class Observed : public Notifier {
public:
    const Value& operator*() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    void set(Value value)
    {
        if (!(value == m_value)) {
            m_value = std::move(value);
            emit changed();
        }
    }

    template <typename Member, typename Owner>
    void set(Member Owner::* member, std::type_identity_t<Member> value)
    {
        Value copy = m_value;
        copy.*member = std::move(value);
        set(std::move(copy));
    }

private:
    Value m_value{};
};

} // namespace loam
