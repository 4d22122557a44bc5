// Operations on references as arithmetic on their parts. Where the parts do not decide a result, it is any value that
// they allow.
#pragma once

#include "heapmodel/abstraction/references.hpp"
#include "ir/passes/editing.hpp"

namespace jhorn::heapmodel {

/// The scalars of one value.
struct Scalars {
    std::map<Part, ir::Operand> parts;
    const ir::Sites* sites = nullptr; ///< Of a reference that is an operand.

    [[nodiscard]] ir::Operand get(const Part& part, ir::Type type) const;
    [[nodiscard]] ir::Operand value() const { return parts.begin()->second; }
    [[nodiscard]] ir::Operand tag() const { return get({{}, Part::Kind::Tag}, ir::Type::Int); }
    [[nodiscard]] ir::Operand identity() const { return get({{}, Part::Kind::Identity}, ir::Type::Count); }
    [[nodiscard]] ir::Operand length() const { return get({{}, Part::Kind::Length}, ir::Type::Int); }
    [[nodiscard]] ir::Operand text() const { return get({{}, Part::Kind::Text}, ir::Type::Count); }
};

Scalars scalar(const ir::Operand& value);

class ReferenceOperations {
public:
    /// `allocations` is the static that counts the objects allocated so far.
    ReferenceOperations(const ir::Program& program, const References& references, ir::StaticId allocations,
                        ir::Emitter& emit)
        : program_(program), references_(references), allocations_(allocations), emit_(emit) {}

    /// Null or a literal.
    [[nodiscard]] Scalars constant(const ir::Operand& reference) const;
    Scalars allocate(ir::SiteId site, const ir::Operand& length);
    /// A new String of any text, whose length is the given count if that is one that a String can have.
    Scalars anyString(const ir::Operand& length);

    ir::Operand same(const Scalars& a, const Scalars& b);
    /// Whether it is from one of these sites, which have all of its sites of their classes.
    ir::Operand comesFrom(const Scalars& object, const ir::Sites& sites);
    Scalars intrinsic(ir::IntrinsicOp op, const std::vector<Scalars>& arguments, ir::Type result);

private:
    ir::Operand within(const ir::Operand& value, const ir::Operand& least, const ir::Operand& greatest);
    ir::Operand both(const ir::Operand& a, const ir::Operand& b) { return emit_.binary(ir::Operator::And, a, b); }
    ir::Operand either(const ir::Operand& a, const ir::Operand& b) { return emit_.binary(ir::Operator::Or, a, b); }
    Scalars stringOfLength(ir::Bits least, ir::Bits greatest);
    ir::Operand classOf(const Scalars& object);
    ir::Operand canStore(const Scalars& array, const Scalars& value);
    [[nodiscard]] std::map<ir::Operand, ir::ClassId> classesByTag(const Scalars& object) const;

    const ir::Program& program_;
    const References& references_;
    ir::StaticId allocations_;
    ir::Emitter& emit_;
};

} // namespace jhorn::heapmodel
