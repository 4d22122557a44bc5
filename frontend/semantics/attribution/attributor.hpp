#pragma once

#include "frontend/semantics/attribution/captures.hpp"
#include "frontend/semantics/attribution/operand.hpp"
#include "frontend/semantics/attribution/tree_builder.hpp"
#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/classes/members.hpp"
#include "frontend/semantics/types/relations.hpp"

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace jhorn::frontend::semantics {

using Locals = std::vector<const Local*>;
using Values = std::vector<Value>;

/// A boolean expression, and the pattern variables that are in scope where it holds and where it does not.
struct Condition {
    Value value;
    Locals whenTrue;
    Locals whenFalse;
};

/// What stands before a dot: a value, else a type, else a package.
struct Qualifier {
    std::optional<Value> value;
    const Type* type = nullptr;
    std::string package;
    const ast::Expression* syntax = nullptr;
};

/// Where jumps go. `count` leaves out those that a `finally` block cancels.
struct Exit {
    typed::Label label = 0;
    bool isUsed = false;
    int count = 0;
};

/// The results of a switch expression: each is assigned to one variable, once their common type is known.
struct Yields {
    Operands results;
    std::vector<typed::Statement*> assignments;
};

struct JumpTarget {
    enum class Kind : std::uint8_t { Labeled, Loop, Switch, SwitchExpression };

    Kind kind;
    std::string_view name;
    Exit end;
    Exit next; ///< Of a loop's body.
    Yields* yields = nullptr;
};

/// The method, initialiser or lambda whose statements are being attributed.
struct Routine {
    const Type* result = nullptr; ///< Null for an initialiser or a lambda.
    bool isMethod = false;        ///< And no constructor.
    Function* lambda = nullptr;
    std::vector<JumpTarget> targets;
};

/// Turns the syntax of bodies into typed trees. One class, since every construct may contain any other; each file of
/// this folder holds the part that its section below names. The order in which things are typed is explained in
/// operand.hpp.
class Attributor {
public:
    Attributor(TypeFactory& types, ClassTable& classes, Members& members)
        : types_(types), classes_(classes), members_(members), relations_(classes, types), trees_(types),
          captures_(classes, members, trees_) {}

    const typed::Body& body(const Method& method);
    const Method* staticInitializer(const ClassSymbol& symbol);
    const Field& outerField(const ClassSymbol& inner) { return captures_.outerField(inner); }
    [[nodiscard]] const typed::Expressions& gaps() const { return trees_.gaps(); }
    /// If this method fills the switch table of a top-level class and has no body yet, that class.
    [[nodiscard]] const ClassSymbol* awaitedBy(const Method& method) const;
    /// Once all the code of the class is attributed.
    void defineSwitchTable(const ClassSymbol& topLevel);

private:
    enum class Conversion : std::uint8_t { Strict, Loose, Assignment };
    /// A field's value, if it is a constant.
    struct FieldConstant {
        const Constant* value = nullptr;
        Code overflow = nullptr; ///< No initialiser runs for a static constant, so each use shows it.
    };
    /// The interface that a function implements, without wildcards, and its method.
    struct FunctionType {
        const Type* type;
        Signature signature;
    };
    /// The parts of an enhanced `for`. `advance` may be null.
    struct Iteration {
        Tree hasMore;
        Value element;
        Code advance;
    };
    struct SwitchTable {
        const Method* filler = nullptr;
        const Field* isFilled = nullptr;
        std::map<Position, const ClassSymbol*> enums;
        bool isDefined = false;
    };

    /// Gives a member another value for a while.
    template <typename Kept>
    class Changed {
    public:
        Changed(Kept& place, Kept value) : place_(place), old_(std::exchange(place, value)) {}
        Changed(const Changed&) = delete;
        Changed& operator=(const Changed&) = delete;
        ~Changed() { place_ = old_; }

    private:
        Kept& place_;
        Kept old_;
    };

    // bodies.cpp
    typed::Body makeBody(const Method& method);
    typed::Body writtenBody(const Method& method);
    typed::Body constructorBody(const Method& constructor);
    Code constructorCall(const ast::ConstructorCall& call, Position position, Scope scope);
    Code superCaptures(const ClassSymbol& symbol, Position position);
    Code guarded(Position position, const std::function<Code()>& attribute);
    void guardedStatements(std::span<const ast::Statement> statements, Scope& scope, typed::Statements& out);
    Code initializers(const ClassSymbol& symbol, bool isStatic);
    std::vector<const Field*> initializedFields(const ClassSymbol& symbol, const ast::Variables& group, bool isStatic);
    Code instanceInitializers(const ClassSymbol& symbol);
    void attributeAllOf(const ClassSymbol& local);
    const typed::Body& define(const Method& method, typed::Body body);
    Locals declareParameters(const std::vector<ast::Parameter>& parameters, const TypeList& types, Scope& scope);
    Locals unnamedParameters(const Method& method);

    // implicit_bodies.cpp
    typed::Body implicitBody(const Method& method);
    Code bridgeBody(const Method& bridge, const Method& target, const Locals& parameters);
    const Field& enumField(std::string_view name);
    Code enumConstant(const ast::EnumConstant& constant, const Scope& scope);
    Code enumValues(const ClassSymbol& symbol);
    Code enumValueOf(const ClassSymbol& symbol, const Local& name);
    Values components(const ClassSymbol& record, const Local* object);
    Code recordEquals(const ClassSymbol& record, const Local& other);
    Code recordHashCode(const ClassSymbol& record);
    Code recordToString(const ClassSymbol& record);

    // statements.cpp
    void statement(const ast::Statement& syntax, Scope& scope, typed::Statements& out);
    Code statements(std::span<const ast::Statement> list, Position position, Scope scope);
    Code nested(const ast::Statement& syntax, Scope scope);
    Local& declareLocal(const ast::Identifier& name, const Type* type, Scope& scope);
    Scope with(Scope scope, const Locals& locals);
    const Local& temporary(Value value, const Scope& scope, typed::Statements& out);
    Code localVariable(const ast::Variables& group, const ast::Declarator& declarator, Scope& scope);
    Code translate(const ast::Block& block, Position position, Scope& scope);
    Code translate(const ast::LocalClass& local, Position position, Scope& scope);
    Code translate(const ast::ExpressionStatement& syntax, Position position, Scope& scope);
    Code translate(const ast::If& syntax, Position position, Scope& scope);
    Code translate(const ast::Return& syntax, Position position, Scope& scope);
    Code translate(const ast::Assert& syntax, Position position, Scope& scope);
    Code translate(const ast::Synchronized& syntax, Position position, Scope& scope);

    // loops.cpp, which has the jumps too
    void enter(JumpTarget::Kind kind, std::string_view name = {}, Yields* yields = nullptr);
    /// Ends the innermost jump target, whose statement this is.
    Code leaveTarget(Code statement);
    Code labeled(const Exit& exit, Code body);
    Code jump(Exit& exit, Position position);
    std::size_t findTarget(std::string_view label, bool isBreak, Position position);
    Code loopBody(const ast::Statement& body, const Scope& scope);
    Code loop(Position position, const typed::Loop& parts, const Locals& afterwards, Scope& scope);
    Iteration iterate(Value source, const Scope& scope, typed::Statements& out);
    Iteration iterateArray(Value array, const Scope& scope, typed::Statements& out);
    Code translate(const ast::While& syntax, Position position, Scope& scope);
    Code translate(const ast::DoWhile& syntax, Position position, Scope& scope);
    Code translate(const ast::For& syntax, Position position, Scope& scope);
    Code translate(const ast::ForEach& syntax, Position position, Scope& scope);
    Code translate(const ast::Labeled& syntax, Position position, Scope& scope);
    Code translate(const ast::Break& syntax, Position position, Scope& scope);
    Code translate(const ast::Continue& syntax, Position position, Scope& scope);

    // exceptions.cpp
    Code translate(const ast::Throw& syntax, Position position, Scope& scope);
    Code translate(const ast::Try& syntax, Position position, Scope& scope);
    typed::Catch catchClause(const ast::Catch& syntax, Scope scope);
    typed::Catch catchAll(Position position, const Scope& scope, const std::function<Code(const Local&)>& handle);
    Code withResources(const ast::Try& syntax, std::size_t first, Position position, Scope scope);
    Code closeResource(const Local& resource, const Local& failure, const Scope& scope);

    // switches.cpp
    Code translate(const ast::Switch& syntax, Position position, Scope& scope);
    Code translate(const ast::Yield& syntax, Position position, Scope& scope);
    Operand attribute(const ast::Switch& syntax, Position position, const Scope& scope);
    Code switchOn(const ast::Switch& syntax, Position position, Scope scope, Yields* yields);
    const Local& switchSubject(const ast::Switch& syntax, Value selector, const Scope& scope, typed::Statements& out);
    Tree caseTest(const ast::SwitchCase& label, const Local& subject, const Type* selector, Scope& scope);
    Tree constantTest(const ast::Expression& label, const Local& subject, const Type* selector, const Scope& scope);
    const Field& enumLabel(const ast::Expression& label, const Type* enumeration);
    Tree enumTest(const Local& subject, const Field& constant, Position position);
    Code caseBody(const ast::SwitchCase& label, const Scope& scope, Yields* yields);
    Code yield(const ast::Expression& result, const Scope& scope);
    void checkCoverage(const ast::Switch& syntax, const Type* selector, Position position);

    // switch_tables.cpp
    SwitchTable newSwitchTable(Position position, const Scope& scope);
    void useSwitchTable(const ClassSymbol& enumeration, Position position, const Scope& scope, typed::Statements& out);

    // patterns.cpp
    Condition instanceOf(const ast::InstanceOf& syntax, Position position, const Scope& scope);
    /// A pattern in a record pattern matches null if it matches everything else.
    Value matches(const ast::Pattern& pattern, const Local& subject, bool isNested, const Scope& scope, Locals& bound);
    const Type* patternType(const ast::Pattern& pattern, const Type* subject, const Scope& scope);
    Value matchesComponents(const ast::Pattern& pattern, Value record, const Scope& scope, Locals& bound);
    const Local& readComponent(const Local& record, const std::string& name, const Scope& scope,
                               typed::Statements& out);

    // expressions.cpp
    Operand operand(const ast::Expression& syntax, const Scope& scope);
    Operands operands(const std::vector<ast::Expression>& list, const Scope& scope);
    /// Where there is no target, and it must not be void.
    Value value(const ast::Expression& syntax, const Scope& scope);
    /// An initialiser, or any other expression in an assignment context.
    Value valueAs(const ast::Expression& syntax, const Type* target, const Scope& scope);
    Value text(Position position, std::string_view utf8);
    Value attribute(const ast::Literal& literal, Position position, const Scope& scope);
    Value attribute(const ast::ClassLiteral& literal, Position position, const Scope& scope);
    Value attribute(const ast::Index& index, Position position, const Scope& scope);
    Value attribute(const ast::NewArray& syntax, Position position, const Scope& scope);
    Value attribute(const ast::Cast& cast, Position position, const Scope& scope);
    Operand attribute(const ast::Conditional& syntax, Position position, const Scope& scope);
    bool isPrimitiveLike(const Operand& operand);
    const Type* commonType(const Values& results);
    const Type* commonPrimitive(const Values& results);

    // names.cpp
    Value attribute(const ast::Name& name, Position position, const Scope& scope);
    Value attribute(const ast::Select& select, Position position, const Scope& scope);
    Value attribute(const ast::This& syntax, Position position, const Scope& scope);
    Qualifier qualifier(const ast::Expression& syntax, const Scope& scope);
    Qualifier select(Qualifier target, const ast::Identifier& name, const Scope& scope);
    /// A value or a type.
    Qualifier requireKnown(Qualifier target);
    std::optional<Value> findVariable(std::string_view name, Position position, const Scope& scope);
    const Field* findField(const Type* site, std::string_view name);
    Value fieldOf(const Qualifier& target, const Field& field, Position position);
    const FieldConstant& constantValue(const Field& field);
    const Constant* jdkConstant(const Field& field);
    Value enclosingInstance(const ClassSymbol& symbol, std::string_view wanted, Position position, const Scope& scope);
    /// `this`, with the type in which `super.` looks for members.
    Value superValue(const ast::Super& syntax, Position position, const Scope& scope);

    // operators.cpp
    Condition condition(const ast::Expression& syntax, const Scope& scope);
    Condition shortCircuit(const ast::Binary& syntax, Position position, const Scope& scope);
    Value attribute(const ast::Unary& unary, Position position, const Scope& scope);
    Value attribute(const ast::Binary& syntax, Position position, const Scope& scope);
    Value unaryOperation(ast::UnaryOperator op, Value operand, Position position);
    Value binaryOperation(ast::BinaryOperator op, Value left, Value right, Position position);
    const Type* operandType(ast::BinaryOperator op, const Type* left, const Type* right);
    const Type* promoted(const Type* left, const Type* right);
    Value concatenate(Value left, Value right, Position position);
    Tree stringPart(Value value);

    // assignments.cpp
    Value attribute(const ast::Assignment& syntax, Position position, const Scope& scope);
    Value variable(const ast::Expression& syntax, const Scope& scope);
    void checkAssignable(Tree target, bool isUpdate, const Scope& scope);
    Value store(Value target, Position position, const std::function<TreeBuilder::ExpressionNode(Tree)>& node);
    Value update(const ast::Expression& target, ast::BinaryOperator op, const ast::Expression* right, bool yieldsOld,
                 Position position, const Scope& scope);

    // conversions.cpp
    /// A mistake, unless the types at hand may be the fault of our inference.
    [[noreturn]] void mismatch(Position position, const std::string& cause);
    [[noreturn]] void incompatible(Position position, const Type* from, const Type* to);
    Value standalone(const Operand& operand);
    Value assign(const Operand& operand, const Type* target);
    bool fits(Value value, const Type* target, Conversion conversion);
    /// Any conversion that a cast allows, unchecked by us.
    Value convert(Value value, const Type* target);
    Value convertPrimitive(Value value, const Type* target);
    typed::Expression* checkedAs(typed::Expression* tree, const Type* erased);
    const Type* primitive(TypeKind kind) { return types_.primitive(kind); }
    const Type* stringType();

    // calls.cpp
    Operand attribute(const ast::Call& call, Position position, const Scope& scope);
    Operand unqualifiedCall(const ast::Call& call, Operands arguments, const Scope& scope);
    /// The target is a type, or a value; `isSuper` says that the value is `super`.
    Operand callOn(const Qualifier& target, bool isSuper, const ast::Identifier& name, const TypeList& typeArguments,
                   Operands arguments, const ClassSymbol& from);
    Operand invokeMethod(const Selection& selection, const Qualifier& target, bool isSuper, Operands arguments,
                         Position position);
    Value makeCall(const Method& method, Tree receiver, typed::Expressions arguments, bool isVirtual,
                   Position position);
    TypeList resolveAll(const std::vector<ast::Type>& written, const Scope& scope);
    TypeList resolveTypeArguments(const std::vector<ast::Type>& written, const Scope& scope);
    Value callMethod(Value receiver, std::string_view name, const Values& arguments = {});
    Value callStatic(const Type* owner, std::string_view name, const Values& arguments);
    Value newLibraryObject(std::string_view className, const Values& arguments, Position position, const Scope& scope);

    // creation.cpp
    Operand attribute(const ast::New& syntax, Position position, const Scope& scope);
    /// With `infers`, the type's own arguments are its class's type parameters. `body` may be null.
    Operand construct(const Type* type, bool infers, std::optional<Value> outer, Operands arguments,
                      const ast::ClassDeclaration* body, Position position, const Scope& scope);
    const Type* diamondType(const ClassSymbol& symbol, const Type* outer);
    std::vector<Signature> constructors(const Type* type, bool infers);
    void captureThisFor(const ClassSymbol& local, const Scope& scope);
    Value makeNew(const Type* type, const Method* constructor, typed::Expressions arguments,
                  std::vector<typed::Preset> presets, Position position, const ClassSymbol& frame);
    const Method& anonymousClass(const ast::ClassDeclaration& body, const Type* super, const Method& superConstructor,
                                 Position position, const Scope& scope);
    Value outerFor(const ClassSymbol& inner, const ClassSymbol* innermost, Position position, const Scope& scope);

    // overloads.cpp
    std::vector<Signature> signatures(const Type* site, const MethodList& methods, const TypeList& typeArguments);
    /// Empty if none applies. The flag lets a protected constructor through.
    std::optional<Selection> select(const std::vector<Signature>& candidates, const Operands& arguments,
                                    const ClassSymbol& from, Position position, bool inherits = false);
    /// Empty only in an open world, where the overload that is meant may be missing.
    std::optional<Selection> selectOrFail(const std::vector<Signature>& candidates, const Operands& arguments,
                                          const ClassSymbol& from, Position position, bool inherits = false);
    std::optional<Selection> selectAmong(const std::vector<const Signature*>& candidates, const Operands& arguments,
                                         Position position);
    bool isApplicable(Selection& selection, const Operands& arguments, Conversion conversion, Constraints& constraints);
    bool isAsSpecific(const Selection& one, Selection other, const Operands& arguments);
    bool isPreferred(const Type* one, const Type* other, const Operand& argument);
    bool isPreferredResult(const Type* one, const Type* other, const Function& function);

    // inference.cpp
    Operand invoke(Selection selection, Operands arguments, Position position, Invocation::Build build);
    void fixTypeArguments(Signature& signature, const TypeList& typeArguments);
    void introduceUnknowns(Signature& signature, Constraints& constraints);
    bool resolve(const TypeList& unknowns);
    bool constrain(const Operand& operand, const Type* target, Conversion conversion, Constraints& constraints);
    bool constrainResult(const Invocation& invocation, const Type* target);
    bool constrainFunction(Function& function, const Type* target, Constraints& constraints);
    bool constrainBody(const Function& function, const Signature& signature, Constraints& constraints);
    TypeList inputsOf(const Constraints::Deferred& deferred);
    std::size_t nextDeferred(const Constraints& constraints);
    /// The target may be null.
    void solve(Invocation& invocation, const Type* target);
    bool solveDeferred(const Constraints::Deferred& deferred, Constraints& constraints);
    Tree pack(const Signature& signature, typed::Expressions elements, Position position);
    Value complete(Invocation& invocation, const Type* target);

    // lambdas.cpp
    Operand attribute(const ast::Lambda& lambda, Position position, const Scope& scope);
    Function& newFunction(Position position, const Scope& scope);
    std::optional<FunctionType> functionType(const Type* target, const Function& function);
    const Type* withoutWildcards(const Type* target, const Method& method, const Function& function);
    bool hasShape(const Function& function, const Signature& signature);
    void open(Function& function, const TypeList& parameters);
    Value complete(Function& function, const Type* target);
    Code functionBody(Function& function, const Type* result, const Type* erasedResult);
    /// The first supertype has the method.
    Value closure(Function& function, const Signature& signature, TypeList supertypes);
    void defineClosureMethod(const Method& method, Locals parameters, Code code);

    // method_references.cpp
    Operand attribute(const ast::MethodReference& reference, Position position, const Scope& scope);
    std::vector<Signature> referenced(const Function& function, const Type* site);
    bool referenceHasArity(const Function& function, std::size_t arity);
    bool constrainExact(const Function& function, const Signature& signature);
    Operand referencedCall(Function& function);
    Tree referencedResult(const Function& function, const Type* result, const Type* erasedResult);
    Operand callThroughType(const Function& function, Operands arguments);

    // missing.cpp
    typed::Expressions unknownArguments(const Operands& arguments);
    const Method& unknownMethod(const Type* site, std::string name, bool isStatic, const typed::Expressions& arguments,
                                const Type* result);
    /// The receiver may be null. Without a result type, that is unknown.
    Value unknownCall(const Type* site, std::string name, Tree receiver, const Operands& arguments, Position position,
                      const Type* result = nullptr);
    Value unknownMember(const Qualifier& target, const ast::Identifier& name, const Operands& arguments = {});
    Value unknownUnqualifiedCall(const ast::Identifier& name, const Operands& arguments, const Scope& scope);
    Value unknownOperation(std::string name, const Values& operands, Position position, const Type* result = nullptr);
    /// Empty unless the place is unknown. `assigned` may be null.
    std::optional<Value> unknownStore(Value place, const ast::Expression* assigned, const Scope& scope);
    Value unknownAsPrimitive(Value value, const Type* target);
    Value unknownFunction(Function& function);
    /// If the arguments have missing types, leaves only what is surely meant: one overload or none.
    void narrowOverloads(std::vector<Selection>& applicable, const Operands& arguments);
    void abandonInference(const Constraints& constraints);

    TypeFactory& types_;
    ClassTable& classes_;
    Members& members_;
    Relations relations_;
    TreeBuilder trees_;
    Captures captures_;

    std::deque<Invocation> invocations_;
    std::deque<Function> functions_;
    std::deque<Choice> choices_;
    Binding<Local>::Store bindings_;
    std::unordered_map<const Method*, typed::Body> bodies_;
    std::unordered_map<const Field*, FieldConstant> constants_;
    std::unordered_map<const ClassSymbol*, const Method*> staticInitializers_;
    std::unordered_map<const ClassSymbol*, Code> instanceInitializers_;
    const Type* string_ = nullptr;

    Routine* routine_ = nullptr;
    const ast::Expression* current_ = nullptr; ///< The innermost expression that is being attributed.
    std::unordered_map<const ClassSymbol*, SwitchTable> switchTables_; ///< By top-level class.
    std::vector<const Method*> unchecked_; ///< Bodies that wait for the outermost one to end.
    int depth_ = 0;
    bool isDoubtful_ = false; ///< Whether the current statement relies on a type that inference had to guess.
};

} // namespace jhorn::frontend::semantics
