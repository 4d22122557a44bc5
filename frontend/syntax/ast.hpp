#pragma once

// The syntax tree of Java 21, as plain data. Nothing here is resolved: `a.b.c` is two selections
// from a name, whether `a` turns out to be a variable, a class or a package.

#include "ir/source.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace jhorn::frontend::ast {

using ir::Position;

struct Expression;
struct Statement;
struct ClassDeclaration;
struct Type;
struct Pattern;

/// Null only where a comment says so.
using ExpressionPtr = std::unique_ptr<Expression>;
using StatementPtr = std::unique_ptr<Statement>;

/// Byte offsets into `SourceFile::text`; `end` is exclusive.
struct Extent {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

struct Identifier {
    std::string text;
    Position position;
};

using QualifiedName = std::vector<Identifier>;

// Types

enum class Primitive : std::uint8_t { Boolean, Byte, Short, Char, Int, Long, Float, Double, Void };

/// One part of `java.util.Map.Entry<K, V>`.
struct TypeSegment {
    Identifier name;
    std::vector<Type> arguments;
    bool diamond = false;
};

struct Type {
    enum class Kind : std::uint8_t {
        Inferred, ///< `var`, a lambda parameter without a type, or a constructor's result.
        Primitive,
        Named,
        Wildcard,        ///< `?`
        WildcardExtends, ///< `? extends bound[0]`
        WildcardSuper,   ///< `? super bound[0]`
    };

    Kind kind = Kind::Inferred;
    Primitive primitive = Primitive::Void;
    std::uint8_t dimensions = 0;
    Position position;
    std::vector<TypeSegment> segments;
    std::vector<Type> bound;
};

struct TypeParameter {
    Identifier name;
    std::vector<Type> bounds;
};

// Modifiers

enum class Modifier : std::uint8_t {
    Public,
    Protected,
    Private,
    Static,
    Final,
    Abstract,
    Default,
    Native,
    Synchronized,
    Transient,
    Volatile,
    Strictfp,
    Sealed,
    NonSealed,
};

struct Modifiers {
    std::uint16_t bits = 0;
    std::vector<std::string> annotations; ///< Simple names, such as "Nullable"; no arguments.

    [[nodiscard]] bool has(Modifier modifier) const { return (bits & bit(modifier)) != 0; }
    void add(Modifier modifier) { bits |= bit(modifier); }
    static std::uint16_t bit(Modifier modifier) {
        return static_cast<std::uint16_t>(1U << static_cast<unsigned>(modifier));
    }
};

/// Of a method, a lambda or a record. Brackets after the name are counted in `type`, and so is
/// the `...` of a variable-arity parameter. Receiver parameters are dropped.
struct Parameter {
    Modifiers modifiers;
    Type type;
    Identifier name;
    bool variadic = false;
};

struct Declarator {
    Identifier name;
    std::uint8_t dimensions = 0; ///< Brackets after the name.
    ExpressionPtr initializer;   ///< May be null.
};

/// Fields or local variables: `final int a = 1, b[];`.
struct Variables {
    Modifiers modifiers;
    Type type;
    std::vector<Declarator> declarators;
};

struct Block {
    std::vector<Statement> statements;
    Position end; ///< The closing brace.
};

// Patterns and switches

/// `Type name`, or with `isRecord`, `Type(components...)`.
struct Pattern {
    Type type;
    Identifier name;
    bool isRecord = false;
    std::vector<Pattern> components;
};

/// One `case` or `default` label and the statements up to the next label (possibly none).
struct SwitchCase {
    Position position;
    std::vector<Expression> constants; ///< `null` is a literal among them.
    std::optional<Pattern> pattern;
    ExpressionPtr guard; ///< May be null.
    bool isDefault = false;
    /// After `->`, the body is one statement: a block, a throw, or an `ExpressionStatement`
    /// holding any expression.
    bool isArrow = false;
    std::vector<Statement> body;
};

/// Both the statement and the expression.
struct Switch {
    ExpressionPtr selector;
    std::vector<SwitchCase> cases;
};

// Expressions

/// Decoded and range-checked. 2147483648 and 9223372036854775808L, legal only after a minus, are
/// stored wrapped. A text block is a string. `nullptr` is Java's `null`.
struct Literal {
    std::variant<std::nullptr_t, bool, char16_t, std::int32_t, std::int64_t, float, double, std::u16string> value;
};

struct Name {
    std::string text;
};

/// `target.name`
struct Select {
    ExpressionPtr target;
    Identifier name;
};

/// `this` or `Outer.this`.
struct This {
    QualifiedName qualifier;
};

/// `super` or `Outer.super`, only as the target of a `Select`, `Call` or `MethodReference`.
struct Super {
    QualifiedName qualifier;
};

/// A type that cannot be read as a name, only as the target of a `MethodReference`:
/// `int[]::new`, `List<String>::size`.
struct TypeExpression {
    Type type;
};

struct ClassLiteral {
    Type type;
};

struct Index {
    ExpressionPtr array;
    ExpressionPtr index;
};

struct Call {
    ExpressionPtr target; ///< May be null.
    std::vector<Type> typeArguments;
    Identifier name;
    std::vector<Expression> arguments;
};

/// `this(...)`, `super(...)` or `outer.super(...)`, only in an `ExpressionStatement`.
struct ConstructorCall {
    bool isSuper = false;
    ExpressionPtr outer; ///< May be null.
    std::vector<Expression> arguments;
};

struct New {
    ExpressionPtr outer; ///< May be null.
    Type type;
    std::vector<Expression> arguments;
    std::unique_ptr<ClassDeclaration> body; ///< May be null. Has members and a position only.
};

/// `{a, b}`: a variable's initialiser, an element of another, or that of a `NewArray`.
struct ArrayInitializer {
    std::vector<Expression> elements;
};

struct NewArray {
    Type type; ///< Of the whole array: `int[][]` for `new int[3][]`.
    std::vector<Expression> lengths;
    ExpressionPtr initializer; ///< An `ArrayInitializer`; null if there are lengths.
};

enum class UnaryOperator : std::uint8_t {
    Plus,
    Negate,
    Not,
    Complement,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
};

struct Unary {
    UnaryOperator op{};
    ExpressionPtr operand;
};

enum class BinaryOperator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    UnsignedShiftRight,
    And,
    Or,
    Xor,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    ConditionalAnd,
    ConditionalOr,
};

constexpr bool isShortCircuit(BinaryOperator op) {
    return op == BinaryOperator::ConditionalAnd || op == BinaryOperator::ConditionalOr;
}

struct Binary {
    BinaryOperator op{};
    ExpressionPtr left;
    ExpressionPtr right;
};

struct Assignment {
    std::optional<BinaryOperator> op; ///< Set for `+=` and its kin.
    ExpressionPtr target;
    ExpressionPtr value;
};

struct Conditional {
    ExpressionPtr condition;
    ExpressionPtr whenTrue;
    ExpressionPtr whenFalse;
};

struct Cast {
    std::vector<Type> types; ///< Several for `(A & B)`.
    ExpressionPtr operand;
};

/// `x instanceof Type` has a pattern that is no record and whose name is empty.
struct InstanceOf {
    ExpressionPtr operand;
    std::unique_ptr<Pattern> pattern;
};

struct Lambda {
    std::vector<Parameter> parameters;
    ExpressionPtr value; ///< Null if the body is a block.
    Block body;
};

struct MethodReference {
    ExpressionPtr target;
    std::vector<Type> typeArguments;
    Identifier name; ///< "new" for a constructor.
};

/// Parentheses leave no node, and lie outside the extent of what they enclose.
struct Expression {
    /// Where a compiler would point: at the operator of a `Binary`, `Assignment`, `Conditional`
    /// or `InstanceOf`, at the name of a `Select` or `Call`, else at the first token.
    Position position;
    Extent extent;
    std::variant<Literal, Name, Select, This, Super, TypeExpression, ClassLiteral, Index, Call, ConstructorCall, New,
                 ArrayInitializer, NewArray, Unary, Binary, Assignment, Conditional, Cast, InstanceOf, Lambda,
                 MethodReference, Switch>
        node;
    bool isParenthesized = false;
};

/// JLS 14.8
inline bool canBeStatement(const Expression& expression) {
    const auto& node = expression.node;
    if (const auto* unary = std::get_if<Unary>(&node)) return unary->op >= UnaryOperator::PreIncrement;
    return std::holds_alternative<Assignment>(node) || std::holds_alternative<Call>(node) ||
           std::holds_alternative<New>(node) || std::holds_alternative<ConstructorCall>(node);
}

// Statements. The empty statement is an empty `Block`.

struct LocalClass {
    std::unique_ptr<ClassDeclaration> declaration;
};

struct ExpressionStatement {
    ExpressionPtr expression;
};

struct If {
    ExpressionPtr condition;
    StatementPtr whenTrue;
    StatementPtr whenFalse; ///< May be null.
};

struct While {
    ExpressionPtr condition;
    StatementPtr body;
};

struct DoWhile {
    StatementPtr body;
    ExpressionPtr condition;
};

struct For {
    std::vector<Statement> initializers; ///< One `Variables`, or `ExpressionStatement`s.
    ExpressionPtr condition;             ///< May be null.
    std::vector<Expression> updates;
    StatementPtr body;
};

struct ForEach {
    std::unique_ptr<Parameter> variable;
    ExpressionPtr iterable;
    StatementPtr body;
};

struct Labeled {
    std::string label;
    StatementPtr body;
};

struct Break {
    std::string label; ///< May be empty.
};

struct Continue {
    std::string label; ///< May be empty.
};

struct Yield {
    ExpressionPtr value;
};

struct Return {
    ExpressionPtr value; ///< May be null.
};

struct Throw {
    ExpressionPtr exception;
};

struct Assert {
    ExpressionPtr condition;
    ExpressionPtr message; ///< May be null.
};

struct Synchronized {
    ExpressionPtr monitor;
    Block body;
};

struct Catch {
    std::vector<Type> types;
    Identifier name;
    Block body;
};

struct Try {
    /// Each is a `Variables` with one declarator, or an `ExpressionStatement` naming a variable.
    std::vector<Statement> resources;
    Block body;
    std::vector<Catch> catches;
    std::optional<Block> finally;
};

struct Statement {
    Position position; ///< The first token.
    std::variant<Block, Variables, LocalClass, ExpressionStatement, If, While, DoWhile, For, ForEach, Labeled, Break,
                 Continue, Yield, Return, Throw, Assert, Synchronized, Try, Switch>
        node;
};

// Declarations

/// A part of the tree that, in a library, is parsed only when it is first asked for.
template <typename Part>
class Lazy {
public:
    Lazy() = default;
    explicit Lazy(Part part) : part_(std::make_unique<Part>(std::move(part))) {}
    explicit Lazy(std::function<Part()> parse) : parse_(std::move(parse)) {}

    [[nodiscard]] bool exists() const { return part_ || parse_; }

    /// The result keeps its address.
    [[nodiscard]] const Part& get() const {
        if (!part_) part_ = std::make_unique<Part>(parse_());
        return *part_;
    }

private:
    std::function<Part()> parse_;
    mutable std::unique_ptr<Part> part_;
};

using Body = Lazy<Block>;

struct MethodDefinition {
    Modifiers modifiers;
    std::vector<TypeParameter> typeParameters;
    Type result;
    std::vector<Parameter> parameters;
    std::vector<Type> exceptions;
    Body body; ///< Does not exist for an abstract or native method.
};

struct Method {
    enum class Kind : std::uint8_t { Method, Constructor, CompactConstructor };

    Kind kind = Kind::Method;
    Identifier name; ///< The class's name, for a constructor.
    bool hasBody = false;
    Lazy<MethodDefinition> definition;
};

struct Initializer {
    Position position;
    bool isStatic = false;
    Body body;
};

struct EnumConstant {
    Identifier name;
    std::vector<Expression> arguments;
    std::unique_ptr<ClassDeclaration> body; ///< May be null. Has members and a position only.
};

enum class ClassKind : std::uint8_t { Class, Interface, Enum, Record, Annotation };

struct ClassDeclaration {
    ClassKind kind = ClassKind::Class;
    Modifiers modifiers;
    Identifier name; ///< The text is empty for an anonymous class.
    std::vector<TypeParameter> typeParameters;
    std::optional<Type> superclass;
    std::vector<Type> interfaces; ///< Also those that an interface extends.
    std::vector<Type> permitted;
    std::vector<Parameter> components;
    std::vector<EnumConstant> constants;
    /// Fields and initialiser blocks, in the order in which they run.
    std::vector<std::variant<Variables, Initializer>> state;
    std::vector<Method> methods; ///< Constructors too.
    std::vector<ClassDeclaration> classes;
};

struct Import {
    QualifiedName name; ///< Without the `*`.
    bool isStatic = false;
    bool onDemand = false;
};

/// One file. A module declaration leaves it without classes.
struct CompilationUnit {
    std::uint32_t file = 0; ///< Index into the table of source files.
    std::string package;    ///< With dots; empty for the unnamed package.
    std::vector<Import> imports;
    std::vector<ClassDeclaration> classes;
    /// Copies of the types in its patterns, `instanceof` tests and class literals, bodies read later aside.
    std::vector<Type> testedTypes;
};

inline std::string qualifiedName(const CompilationUnit& unit, const ClassDeclaration& topLevel) {
    return unit.package.empty() ? topLevel.name.text : unit.package + '.' + topLevel.name.text;
}

} // namespace jhorn::frontend::ast
