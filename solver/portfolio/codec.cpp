// Both ends are the same executable, so plain data goes as it lies in memory, and a struct as its members in order.
// The members are found by structured bindings: a new one needs no change here.
#include "solver/portfolio/codec.hpp"

#include <cstdlib>
#include <ranges>
#include <type_traits>
#include <utility>

namespace jhorn::solver {
namespace {

/// Stands in for a member of any type while they are counted. No conversion ever runs.
struct Anything {
    template <class T>
    operator T() const {
        std::abort();
    }
};

template <class Struct, class... Members>
consteval std::size_t countMembers() {
    if constexpr (requires { Struct{Members{}..., Anything{}}; }) return countMembers<Struct, Members..., Anything>();
    return sizeof...(Members);
}

template <class Struct, class Visitor>
void visitMembers(Struct& value, Visitor& visit) {
    constexpr std::size_t count = countMembers<std::remove_const_t<Struct>>();
    // clang-format off
#define JHORN_MEMBERS(COUNT, ...) if constexpr (count == (COUNT)) { auto& [__VA_ARGS__] = value; visit.all(__VA_ARGS__); } else
    JHORN_MEMBERS(1, a)
    JHORN_MEMBERS(2, a, b)
    JHORN_MEMBERS(3, a, b, c)
    JHORN_MEMBERS(4, a, b, c, d)
    JHORN_MEMBERS(5, a, b, c, d, e)
    JHORN_MEMBERS(6, a, b, c, d, e, f)
    JHORN_MEMBERS(7, a, b, c, d, e, f, g)
    JHORN_MEMBERS(8, a, b, c, d, e, f, g, h)
    JHORN_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    JHORN_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    JHORN_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    JHORN_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    JHORN_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    JHORN_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    static_assert(count == 0, "a struct with more members needs another line here");
#undef JHORN_MEMBERS
    // clang-format on
}

class Writer {
public:
    template <class... Values>
    void all(const Values&... values) {
        (write(values), ...);
    }

    std::string bytes;

private:
    template <class T>
    void write(const T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::ranges::sized_range<T>) {
            write(static_cast<std::uint32_t>(value.size()));
            for (const auto& element : value) write(element);
        } else {
            visitMembers(value, *this);
        }
    }

    void write(const std::string& text) {
        write(text.size());
        bytes += text;
    }

    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) write(*value);
    }

    template <class... Kinds>
    void write(const std::variant<Kinds...>& value) {
        write(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& held) { this->write(held); }, value);
    }
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <class... Values>
    void all(Values&... values) {
        (read(values), ...);
    }

    template <class T>
    T next() {
        T value{};
        read(value);
        return value;
    }

private:
    std::string_view take(std::size_t count) {
        if (rest_.size() < count) throw ir::InternalError("a message between processes is cut short");
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    template <class T>
    void read(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        } else if constexpr (std::ranges::sized_range<T>) {
            value.resize(next<std::uint32_t>());
            for (auto& element : value) read(element);
        } else {
            visitMembers(value, *this);
        }
    }

    void read(std::string& text) { text = take(next<std::size_t>()); }

    template <class T>
    void read(std::optional<T>& value) {
        if (next<bool>()) value = next<T>();
    }

    template <class... Kinds>
    void read(std::variant<Kinds...>& value) {
        const auto index = next<std::uint8_t>();
        std::uint8_t kind = 0;
        ((kind++ == index ? read(value.template emplace<Kinds>()) : void()), ...);
    }

    template <class Key, class Value>
    void read(std::map<Key, Value>& map) {
        for (auto count = next<std::uint32_t>(); count > 0; --count) read(map[next<Key>()]);
    }

    std::string_view rest_;
};

template <class T>
std::string bytesOf(const T& value) {
    Writer writer;
    writer.all(value);
    return std::move(writer.bytes);
}

} // namespace

std::string encode(const Answer& answer) {
    return bytesOf(answer);
}

Answer decodeAnswer(std::string_view bytes) {
    return Reader(bytes).next<Answer>();
}

std::string encode(const ir::Program& program) {
    return bytesOf(program);
}

ir::Program decodeProgram(std::string_view bytes) {
    return Reader(bytes).next<ir::Program>();
}

} // namespace jhorn::solver
