#pragma once

#include "ir/program.hpp"
#include "solver/symbolic/execution/object.hpp"

namespace jhorn::solver::symbolic {

using Address = Bits;

/// Gives the n-th object of a class the same address in every state. Two branches that each allocate one then merge
/// into one object and a constant reference. Address 0 is null, and the program's literals follow it.
class Addresses {
public:
    explicit Addresses(const ir::Program& program);

    Address of(ir::ClassId type, std::uint32_t ordinal);
    [[nodiscard]] ir::ClassId classAt(Address address) const { return classes_[address]; }
    /// Or null.
    [[nodiscard]] bool isLiteral(Address address) const { return address <= literals_; }
    [[nodiscard]] bool isString(Address address) const { return address != 0 && classes_[address] == stringClass_; }

private:
    Address literals_;
    ir::ClassId stringClass_;
    std::vector<ir::ClassId> classes_;
    std::vector<std::vector<Address>> byClass_;
};

class Heap {
public:
    /// Null for a literal, and for what this state never allocated.
    [[nodiscard]] const Object* find(Address address) const { return objects_[address].get(); }
    /// Nothing unless a String is there.
    [[nodiscard]] std::optional<Value> textAt(const Addresses& addresses, Address address) const;
    /// This heap's objects that may be different in a later one.
    [[nodiscard]] std::vector<Address> changedIn(const Heap& later) const;
    Object& edit(Address address);
    Address allocate(Addresses& addresses, ir::ClassId type, Object object);

    /// Becomes the heap that is this one where `inThis` holds, and the other elsewhere.
    void merge(const Heap& other, Value inThis, const ir::Program& program, const Addresses& addresses,
               Sequences& sequences, Terms& terms);

    /// The static fields are its cells.
    Object statics;
    /// By address: whether `intern` made it the one of its text.
    PagedVector<Value> interned;
    /// By class: how many objects there are.
    PagedVector<std::uint32_t> counts;

private:
    PagedVector<std::shared_ptr<Object>> objects_;
};

} // namespace jhorn::solver::symbolic
