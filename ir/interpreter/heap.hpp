// The objects, arrays and strings of a concrete run. Nothing is freed until the next run, which frees all at once.
#pragma once

#include "ir/interpreter/meter.hpp"
#include "ir/program.hpp"

#include <memory>
#include <memory_resource>
#include <unordered_map>

namespace jhorn::ir {

/// A reference is an index into the table of objects, which starts with null and the program's string literals.
class Heap {
public:
    Heap(const Program& program, Meter& meter);
    void clear();

    Bits newObject(ClassId type);
    Bits newArray(ClassId type, Bits length);

    [[nodiscard]] ClassId classOf(Bits reference) const { return objects_[reference].type; }
    [[nodiscard]] Bits length(Bits reference) const { return objects_[reference].length; }
    /// Of the longest array or string so far.
    [[nodiscard]] std::size_t greatestLength() const { return greatestLength_; }

    [[nodiscard]] Bits loadField(Bits object, FieldId field) const { return load(object, offsets_[field]); }
    void storeField(Bits object, FieldId field, Bits value) { store(object, offsets_[field], value); }

    [[nodiscard]] Bits load(Bits array, Bits index) const {
        const Object& object = holding(array, index);
        return object.length > longestFlat ? loadPaged(*object.pages, index) : object.words[index];
    }
    void store(Bits array, Bits index, Bits value) {
        const Object& object = holding(array, index);
        (object.length > longestFlat ? pagedSlot(*object.pages, index) : object.words[index]) = value;
    }
    void fill(Bits array, Bits value);

    void markPushed(Bits reference) { objects_[reference].pushed = true; }
    [[nodiscard]] bool wasPushed(Bits reference) const { return objects_[reference].pushed; }

    Bits newString(std::u16string_view text);
    /// Takes amortised time in the length of `right` alone, if nothing was appended to `left` before.
    Bits concat(Bits left, Bits right);
    Bits substring(Bits string, Bits begin, Bits end);
    Bits intern(Bits string);
    /// Valid until the heap is cleared.
    [[nodiscard]] std::u16string_view text(Bits string) const {
        return {objects_[string].units, objects_[string].length};
    }

private:
    /// Anything longer is kept in pages that are made when first written, so its length costs nothing.
    static constexpr std::uint32_t longestFlat = 4096;

    struct Pages {
        Bits unwritten;
        Bits*** directories;
    };

    struct Object {
        union {
            Bits* words;
            Pages* pages;
            const char16_t* units;
        };
        ClassId type;
        std::uint32_t length;
        /// Of a string: how many units of room follow it that no other string uses.
        std::uint32_t spare = 0;
        bool pushed = false;
    };

    [[nodiscard]] const Object& holding(Bits reference, Bits index) const {
        const Object& object = objects_[reference];
        if (static_cast<std::uint64_t>(index) >= object.length) [[unlikely]]
            throw InternalError("an access of null, or out of bounds, was not checked");
        return object;
    }

    std::uint32_t layOut(ClassId type);
    template <class T>
    T* allocate(std::size_t count);
    template <class T>
    T* allocateFilled(std::size_t count, T value);
    Bits add(const Object& object);
    Bits addString(const char16_t* units, std::size_t length, std::size_t spare = 0);
    Pages* newPages(std::size_t length, Bits value);
    static Bits loadPaged(const Pages& pages, Bits index);
    Bits& pagedSlot(Pages& pages, Bits index);

    const Program& program_;
    Meter& meter_;
    std::vector<std::uint32_t> offsets_; ///< By field.
    std::vector<std::uint32_t> sizes_;   ///< By class: its fields, inherited ones included.
    std::unique_ptr<std::byte[]> firstChunk_;
    std::pmr::monotonic_buffer_resource arena_;
    std::vector<Object> objects_;
    std::size_t greatestLength_ = 0;
    std::unordered_map<std::u16string_view, Bits> literals_; ///< Filled when first needed.
    std::unordered_map<std::u16string_view, Bits> interned_;
};

} // namespace jhorn::ir
