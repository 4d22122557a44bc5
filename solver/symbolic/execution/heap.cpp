#include "solver/symbolic/execution/heap.hpp"

namespace jhorn::solver::symbolic {
namespace {

void mergeCells(Terms& terms, Value inFirst, PagedVector<Value>& first, const PagedVector<Value>& second) {
    for (const std::size_t index : first.differencesFrom(second)) {
        const Value merged = mergeStored(terms, inFirst, first[index], second[index]);
        first.edit(index) = merged;
    }
}

} // namespace

Addresses::Addresses(const ir::Program& program)
    : literals_(std::ssize(program.strings)), stringClass_(program.stringClass),
      classes_(literals_ + 1, program.stringClass), byClass_(program.classes.size()) {}

Address Addresses::of(ir::ClassId type, std::uint32_t ordinal) {
    std::vector<Address>& ofClass = byClass_[type];
    if (ordinal == ofClass.size()) {
        ofClass.push_back(std::ssize(classes_));
        classes_.push_back(type);
    }
    return ofClass[ordinal];
}

std::optional<Value> Heap::textAt(const Addresses& addresses, Address address) const {
    if (!addresses.isString(address)) return std::nullopt;
    if (addresses.isLiteral(address)) return constantOf(Type::Ref, address);
    return find(address) == nullptr ? std::nullopt : std::optional(find(address)->contents);
}

std::vector<Address> Heap::changedIn(const Heap& later) const {
    std::vector<Address> changed;
    for (const Address address : objects_.differencesFrom(later.objects_))
        if (find(address) != nullptr) changed.push_back(address);
    return changed;
}

Object& Heap::edit(Address address) {
    std::shared_ptr<Object>& object = objects_.edit(address);
    if (object.use_count() != 1) object = std::make_shared<Object>(*object);
    return *object;
}

Address Heap::allocate(Addresses& addresses, ir::ClassId type, Object object) {
    const Address address = addresses.of(type, counts.edit(type)++);
    objects_.edit(address) = std::make_shared<Object>(std::move(object));
    return address;
}

void Heap::merge(const Heap& other, Value inThis, const ir::Program& program, const Addresses& addresses,
                 Sequences& sequences, Terms& terms) {
    mergeCells(terms, inThis, statics.cells, other.statics.cells);
    mergeCells(terms, inThis, interned, other.interned);
    for (const std::size_t type : counts.differencesFrom(other.counts))
        if (counts[type] < other.counts[type]) counts.edit(type) = other.counts[type];
    for (const Address address : objects_.differencesFrom(other.objects_)) {
        // No run of the state that lacks an object refers to it.
        if (other.find(address) == nullptr) continue;
        if (find(address) == nullptr) {
            objects_.edit(address) = other.objects_[address];
            continue;
        }
        Object& mine = edit(address);
        Object theirs = *other.find(address);
        if (const auto elementType = program.classes[addresses.classAt(address)].elementType) {
            Elements elements(terms, sequences, *elementType);
            elements.spellOut(mine, theirs.spelledOut);
            elements.spellOut(theirs, mine.spelledOut);
        }
        mergeCells(terms, inThis, mine.cells, theirs.cells);
        mine.contents = terms.select(inThis, mine.contents, theirs.contents);
        mine.length = terms.select(inThis, mine.length, theirs.length);
    }
}

} // namespace jhorn::solver::symbolic
