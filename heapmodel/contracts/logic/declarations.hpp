// What the declarations of a code base say of its places in memory.
#pragma once

#include "ir/code_base.hpp"

namespace jhorn::heapmodel::contracts {

/// A place in an object.
struct Slot {
    enum class Kind : std::uint8_t {
        Field,
        Static,  ///< Of the one object that holds all statics.
        Element, ///< Of an array, at an index; `id` is the element type.
        Entry,   ///< Of a map of the JDK, at a key.
        Boxed,   ///< The number in a box; `id` is its type.
        Wrapped, ///< What a stream of the JDK closes with itself.
    };
    Kind kind = Kind::Field;
    std::uint32_t id = 0;

    [[nodiscard]] bool isIndexed() const { return kind == Kind::Element || kind == Kind::Entry; }
    auto operator<=>(const Slot&) const = default;
};

/// What a final static holds once its class is initialised.
struct FinalValue {
    enum class Kind : std::uint8_t { Unknown, Null, Object, OwnObject };
    Kind kind = Kind::Unknown;   ///< No other final static was initialised with an OwnObject.
    ir::ClassId type = ir::none; ///< Of an OwnObject.
    ir::Position position;
};

inline bool hasBody(const ir::Method& method) {
    return method.kind != ir::Method::Kind::Declared && method.kind != ir::Method::Kind::Unknown;
}

class Declarations {
public:
    explicit Declarations(const ir::CodeBase& codeBase);

    [[nodiscard]] ir::Type typeOf(Slot slot) const;
    [[nodiscard]] ir::ClassId declaredClass(Slot slot) const;
    /// Whether unknown code leaves it alone.
    [[nodiscard]] bool isFinal(Slot slot) const;
    /// Whether it is a field that can lead to an object of its own class, as `next` and `left` do.
    [[nodiscard]] bool isLink(Slot slot) const { return slot.kind == Slot::Kind::Field && links_[slot.id]; }
    [[nodiscard]] const FinalValue& finalValue(ir::StaticId variable) const { return finalValues_[variable]; }
    /// Whether the initialiser of another class writes it, which no call shows.
    [[nodiscard]] bool isSetByOtherClass(ir::StaticId variable) const { return isSetByOtherClass_[variable]; }
    /// Whether it has a `toString` that writes fields, which the JDK may call. False for `none`.
    [[nodiscard]] bool changesWhenPrinted(ir::ClassId type) const;

    /// How many constants it has; 0 unless it is an enum whose source is known.
    [[nodiscard]] std::size_t constantCount(ir::ClassId type) const {
        return type == ir::none ? 0 : constantCounts_[type];
    }

    /// False if either is `none`.
    [[nodiscard]] bool isSubtype(ir::ClassId type, ir::ClassId of) const;
    /// Whether no object can belong to both.
    [[nodiscard]] bool areDisjoint(ir::ClassId first, ir::ClassId second) const;
    /// The inherited ones first.
    [[nodiscard]] std::vector<ir::FieldId> fieldsOf(ir::ClassId type) const;

    const ir::CodeBase& code;
    const ir::Program& program;

private:
    void readInitialiser(const ir::Function& function);
    void noteHiddenWrites(const ir::Method& method, const ir::Function& function);

    std::vector<bool> links_;
    std::vector<FinalValue> finalValues_;
    std::vector<std::size_t> constantCounts_;
    std::vector<bool> isSetByOtherClass_;
    std::vector<bool> hasWritingToString_; ///< By class, of its own.
};

} // namespace jhorn::heapmodel::contracts
