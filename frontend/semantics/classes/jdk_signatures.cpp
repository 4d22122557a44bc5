// Turns the text of the JDK's index into types and flags.

#include "frontend/semantics/classes/class_table.hpp"

#include <utility>

namespace jhorn::frontend::semantics {

void applyJdkFlags(Symbol& symbol, const jdk::Declaration& declaration) {
    symbol.access = declaration.has('p') ? Access::Protected : Access::Public;
    symbol.isStatic = declaration.has('s');
    symbol.isFinal = declaration.has('f');
    symbol.isAbstract = declaration.has('a');
    symbol.isModelled = false;
}

const Type* ClassTable::readJdkType(std::string_view& text, const TypeList& variables) {
    const auto take = [&] {
        const char letter = text.front();
        text.remove_prefix(1);
        return letter;
    };
    switch (const char letter = take()) {
    case '[': return types_.arrayOf(readJdkType(text, variables));
    case '*': return types_.wildcard(nullptr, nullptr);
    case '+': return types_.wildcard(readJdkType(text, variables), nullptr);
    case '-': return types_.wildcard(nullptr, readJdkType(text, variables));
    case 'T': return variables.at(take() - 'a');
    case 'L': break;
    default: return types_.primitive(static_cast<TypeKind>(std::string_view("ZBSCIJFDV").find(letter)));
    }
    const ClassSymbol& symbol = library(jdk::takeUntil(text, ';'));
    if (!text.starts_with('<')) return symbol.erased;
    take();
    TypeList arguments;
    while (!text.starts_with('>')) arguments.push_back(readJdkType(text, variables));
    take();
    const bool modelAgrees = !symbol.details->jdkEntry.empty();
    return modelAgrees ? types_.classType(symbol, std::move(arguments)) : symbol.erased;
}

TypeList ClassTable::readJdkTypes(std::string_view text, const TypeList& variables) {
    TypeList found;
    while (!text.empty()) found.push_back(readJdkType(text, variables));
    return found;
}

void ClassTable::declareJdkTypeParameters(const jdk::Declaration& declaration, TypeList& declared) {
    for (const std::string_view name : declaration.typeParameters) {
        declared.push_back(types_.newVariable(TypeKind::Variable, name));
    }
}

void ClassTable::readJdkBounds(const jdk::Declaration& declaration, const TypeList& variables) {
    const std::size_t first = variables.size() - declaration.bounds.size();
    for (std::size_t i = 0; i < declaration.bounds.size(); ++i) {
        variables[first + i]->variable->upper = types_.intersection(readJdkTypes(declaration.bounds[i], variables));
    }
}

} // namespace jhorn::frontend::semantics
