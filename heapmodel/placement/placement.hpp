// From loads and stores to pulls and pushes. Each step keeps the program's runs.
#pragma once

#include "ir/analysis/points_to.hpp"

#include <functional>

namespace jhorn::heapmodel {

/// Whether the program uses `jhorn.Shape`.
bool asksAboutShapes(const ir::Program& program);
/// Turns calls of `jhorn.Shape` into queries. Unlike the steps below, this leaves a program that cannot be run.
void findQueries(ir::Program& program);
/// Lets every query have any answer.
void forgetQueries(ir::Program& program);

/// Turns the fields of objects, and the elements of short arrays, that no run allocates twice into statics.
void makeSingleObjectsStatic(ir::Program& program);

/// Marks the fields that are written at most once an object, before anything can read them.
void markImmutableFields(ir::Program& program);

/// The most fields of a class that a reference carries, or that a pull or push moves. Each costs at every use.
inline constexpr std::size_t mostFieldsAtOnce = 64;

/// The longest path through immutable fields that a reference carries.
inline constexpr std::size_t deepestImmutable = 3;

/// The fields of an object, inherited ones included.
std::vector<ir::FieldId> fieldsOf(const ir::Program& program, ir::ClassId type);

/// Puts a pull before and a push after every access to a mutable field or an element, and a push of the default values
/// after every allocation.
void placeNaively(ir::Program& program);

/// What the source would call a column at these keys, such as `range.low` or `a[i]`; empty if they have no names.
std::string nameOfColumn(const ir::Function& function, const std::vector<ir::Operand>& keys,
                         const ir::Variable& column);

/// A load or store of a field or an element, seen alike.
struct Access {
    ir::Operand object;
    ir::FieldId field = ir::none; ///< `none` for an element.
    std::optional<ir::Operand> index;
    ir::Type type = ir::Type::Int;
    ir::VariableId loaded = ir::none;
    std::optional<ir::Operand> stored;
};

std::optional<Access> asAccess(const ir::Program& program, const ir::Function& function,
                               const ir::Operation& operation);

void forEachAccess(const ir::Program& program, const std::function<void(ir::FunctionId, const Access&)>& visit);

} // namespace jhorn::heapmodel
