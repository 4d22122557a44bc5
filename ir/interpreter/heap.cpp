#include "ir/interpreter/heap.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::ir {
namespace {

constexpr std::size_t firstChunkBytes = 1 << 20;
/// A page holds this many elements, and a directory this many pages.
constexpr std::size_t fanOut = 1024;

} // namespace

Heap::Heap(const Program& program, Meter& meter)
    : program_(program), meter_(meter), offsets_(program.fields.size()), sizes_(program.classes.size(), none),
      firstChunk_(std::make_unique_for_overwrite<std::byte[]>(firstChunkBytes)),
      arena_(firstChunk_.get(), firstChunkBytes) {
    for (ClassId type = 0; type < sizes_.size(); ++type) layOut(type);
    objects_.push_back({.words = nullptr, .type = none, .length = 0});
    for (const std::u16string& literal : program.strings)
        objects_.push_back({.units = literal.data(),
                            .type = program.stringClass,
                            .length = static_cast<std::uint32_t>(literal.size())});
}

std::uint32_t Heap::layOut(ClassId type) {
    if (type == none) return 0;
    if (sizes_[type] != none) return sizes_[type];
    std::uint32_t size = layOut(program_.classes[type].superclass);
    for (const FieldId field : program_.classes[type].fields) offsets_[field] = size++;
    return sizes_[type] = size;
}

void Heap::clear() {
    objects_.resize(program_.strings.size() + 1);
    if (!program_.layouts.empty())
        for (Object& literal : objects_) literal.pushed = false;
    if (!interned_.empty()) interned_ = {};
    arena_.release();
    greatestLength_ = 0;
}

template <class T>
T* Heap::allocate(std::size_t count) {
    const std::size_t bytes = count * sizeof(T); // NOLINT(bugprone-sizeof-expression): T may be a pointer
    meter_.reserve(bytes);
    meter_.touch(bytes);
    return static_cast<T*>(arena_.allocate(bytes, alignof(T)));
}

template <class T>
T* Heap::allocateFilled(std::size_t count, T value) {
    T* const items = allocate<T>(count);
    std::fill_n(items, count, value);
    return items;
}

Bits Heap::add(const Object& object) {
    meter_.reserve(2 * sizeof(Object));
    greatestLength_ = std::max<std::size_t>(greatestLength_, object.length);
    objects_.push_back(object);
    return static_cast<Bits>(objects_.size() - 1);
}

Bits Heap::newObject(ClassId type) {
    return newArray(type, sizes_[type]);
}

Bits Heap::newArray(ClassId type, Bits length) {
    if (length < 0) throw InternalError("a negative array size was not checked");
    const auto count = static_cast<std::uint32_t>(length);
    if (count > longestFlat) return add({.pages = newPages(count, 0), .type = type, .length = count});
    return add({.words = allocateFilled<Bits>(count, 0), .type = type, .length = count});
}

void Heap::fill(Bits array, Bits value) {
    Object& object = objects_[array];
    if (object.length > longestFlat)
        object.pages = newPages(object.length, value);
    else
        std::fill_n(object.words, object.length, value);
}

Heap::Pages* Heap::newPages(std::size_t length, Bits value) {
    return allocateFilled<Pages>(1, {value, allocateFilled<Bits**>(length / fanOut / fanOut + 1, nullptr)});
}

Bits Heap::loadPaged(const Pages& pages, Bits index) {
    Bits* const* directory = pages.directories[index / fanOut / fanOut];
    const Bits* page = directory != nullptr ? directory[index / fanOut % fanOut] : nullptr;
    return page != nullptr ? page[index % fanOut] : pages.unwritten;
}

Bits& Heap::pagedSlot(Pages& pages, Bits index) {
    Bits**& directory = pages.directories[index / fanOut / fanOut];
    if (directory == nullptr) directory = allocateFilled<Bits*>(fanOut, nullptr);
    Bits*& page = directory[index / fanOut % fanOut];
    if (page == nullptr) page = allocateFilled(fanOut, pages.unwritten);
    return page[index % fanOut];
}

Bits Heap::addString(const char16_t* units, std::size_t length, std::size_t spare) {
    return add({.units = units,
                .type = program_.stringClass,
                .length = static_cast<std::uint32_t>(length),
                .spare = static_cast<std::uint32_t>(spare)});
}

Bits Heap::newString(std::u16string_view text) {
    auto* const units = allocate<char16_t>(text.size());
    std::ranges::copy(text, units);
    return addString(units, text.size());
}

/// The result takes over the room after `left` and shares its units, which nothing can change.
Bits Heap::concat(Bits left, Bits right) {
    const std::u16string_view head = text(left);
    const std::u16string_view tail = text(right);
    const std::size_t length = head.size() + tail.size();
    if (length > INT32_MAX) throw Interruption(Meter::outOfMemory);
    std::size_t capacity = head.size() + std::exchange(objects_[left].spare, 0);
    auto* units = const_cast<char16_t*>(head.data());
    if (capacity < length) {
        capacity = length + head.size();
        units = allocate<char16_t>(capacity);
        std::ranges::copy(head, units);
    }
    std::ranges::copy(tail, units + head.size());
    return addString(units, length, capacity - length);
}

Bits Heap::substring(Bits string, Bits begin, Bits end) {
    if (begin < 0 || begin > end || end > length(string)) throw InternalError("a substring was not checked");
    return addString(objects_[string].units + begin, end - begin);
}

Bits Heap::intern(Bits string) {
    for (std::size_t index = literals_.size(); index < program_.strings.size(); ++index)
        literals_.emplace(program_.strings[index], index + 1);
    meter_.touch(length(string));
    const auto literal = literals_.find(text(string));
    return literal != literals_.end() ? literal->second : interned_.try_emplace(text(string), string).first->second;
}

} // namespace jhorn::ir
