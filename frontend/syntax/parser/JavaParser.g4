// The syntax of Java 21, after chapter 19 of the Java Language Specification.
//
// The grammar is LL(1), and the build checks that it stays so: ANTLR then generates plain switches, and never runs
// its adaptive prediction, which is slow until it has warmed up. Three devices make that possible.
//
// 1. Where one token cannot decide, an action looks further (lookahead.hpp) and puts a hint in front of the next
//    token. Hints take no room in the text, and their names end in `Ahead`.
// 2. `{ahead.end();} End` closes a construct that takes all it can, such as an `if` that might have an `else`.
// 3. An expression is a flat chain of operands and operators. The tree builder applies precedence.
//
// No parse tree is built: the tree builder reads the labelled fields. It also rejects what the rules allow only for
// brevity, since it can say why.
parser grammar JavaParser;

options {
    tokenVocab = JavaTokens;
    superClass = ParserBase;
}

@header {
#include "frontend/syntax/parser/parser_base.hpp"
}

// Files

compilationUnit
    : {ahead.packageDeclaration();} (PackageAhead annotation* 'package' packageName=qualifiedName ';')?
      imports+=importDeclaration*
      {ahead.moduleDeclaration();} moduleDeclaration?
      (classes+=topLevelClass | ';')* EOF
    ;

deferredBlock
    : content=block EOF
    ;

deferredMethod
    : flags=modifiers {ahead.member();} function=method EOF
    ;

importDeclaration
    : 'import' isStatic='static'? name=qualifiedName (FinalDot onDemand='*')? ';'
    ;

qualifiedName
    : parts+=Identifier ('.' parts+=Identifier)*
    ;

moduleDeclaration
    : ModuleAhead annotation* 'open'? 'module' qualifiedName '{' (moduleDirective ';')* '}'
    ;

moduleDirective
    : 'requires' ('transitive' | 'static')* qualifiedName
    | ('exports' | 'opens') qualifiedName ('to' qualifiedName (',' qualifiedName)*)?
    | 'uses' qualifiedName
    | 'provides' qualifiedName 'with' qualifiedName (',' qualifiedName)*
    ;

// Modifiers and annotations

modifiers
    : ( words+=( 'public' | 'protected' | 'private' | 'static' | 'final' | 'abstract' | 'default' | 'native'
               | 'synchronized' | 'transient' | 'volatile' | 'strictfp' | 'sealed' | 'non-sealed' )
      | annotations+=annotation
      )*
    ;

annotation
    : '@' name=qualifiedName ('(' (elementValue (',' elementValue)*)? ')')? {ahead.end();} End
    ;

elementValue
    : {ahead.elementValue();}
      ( NameAhead Identifier '=' elementValue
      | AnnotationAhead annotation
      | '{' (elementValue (',' elementValue)*)? FinalComma? '}'
      | expression
      )
    ;

// Types

type
    : ( primitive=('boolean' | 'byte' | 'short' | 'char' | 'int' | 'long' | 'float' | 'double' | 'void')
      | segments+=typeSegment ('.' annotations+=annotation* segments+=typeSegment)*
      )
      (dimensions+='[]' | annotations+=annotation)*
    ;

typeSegment
    : name=Identifier generics=typeArguments?
    ;

typeArguments
    : '<' (list+=typeArgument (',' list+=typeArgument)*)? {ahead.closingAngle();} '>'
    ;

typeArgument
    : annotation* (exact=type | wildcard='?' (variance=('extends' | 'super') annotation* bound=type)?)
    ;

typeParameters
    : '<' list+=typeParameter (',' list+=typeParameter)* {ahead.closingAngle();} '>'
    ;

typeParameter
    : annotation* name=Identifier ('extends' bounds=intersection)?
    ;

intersection
    : annotation* list+=type ('&' annotation* list+=type)*
    ;

typeList
    : annotation* list+=type (',' annotation* list+=type)*
    ;

trailingBrackets
    : (annotation* list+='[]')+
    ;

// Classes

topLevelClass
    : flags=modifiers declaration=classDeclaration
    ;

classDeclaration
    : ( kind=('class' | 'interface' | '@interface') name=Identifier generics=typeParameters?
        ('extends' extended=typeList)? ('implements' implemented=typeList)?
        {ahead.permits();} ('permits' permitted=typeList)?
        content=classBody
      | kind='record' name=Identifier generics=typeParameters? components=parameters
        ('implements' implemented=typeList)?
        content=classBody
      | kind='enum' name=Identifier ('implements' implemented=typeList)?
        '{' (constants+=enumConstant (',' constants+=enumConstant)*)? FinalComma? (';' members+=member*)? '}'
      )
    ;

enumConstant
    : annotation* name=Identifier passed=arguments? content=classBody?
    ;

classBody
    : '{' members+=member* '}'
    ;

member
    : ';'
    | deferred=DeferredMethod
    | flags=modifiers {ahead.member();}
      (initializer=body | nested=classDeclaration | function=method | fields=variables ';')
    ;

// Also a constructor, which has no result, and a record's compact constructor, which has no parameters either.
method
    : (MethodAhead | generics=typeParameters annotation*)
      {ahead.constructorName();} (NameAhead | result=type)
      name=Identifier (formals=parameters brackets=trailingBrackets?)?
      ('throws' exceptions=typeList)?
      ('default' elementValue ';' | ';' | code=body)
    ;

body
    : content=block
    | DeferredBlock
    ;

parameters
    : '(' (list+=parameter (',' list+=parameter)*)? ')'
    ;

parameter
    : flags=modifiers declared=type variadic='...'?
      (name=Identifier (brackets=trailingBrackets | FinalDot receiver='this')? | receiver='this')
    ;

variables
    : declared=type list+=declarator (',' list+=declarator)*
    ;

declarator
    : name=Identifier brackets=trailingBrackets? ('=' (value=expression | elements=arrayInitializer))?
    ;

arrayInitializer
    : '{' (list+=arrayElement (',' list+=arrayElement)*)? FinalComma? '}'
    ;

arrayElement
    : value=expression
    | elements=arrayInitializer
    ;

// Statements

block
    : '{' {ahead.declaration();} (list+=blockStatement {ahead.declaration();})* '}'
    ;

blockStatement
    : DeclarationAhead flags=modifiers (nested=classDeclaration | declared=variables ';')
    | plain=statement
    ;

statement
    : {ahead.statement();}
      ( content=block
      | ';'
      | value=expression ';'
      | NameAhead label=Identifier ':' inner=statement
      | keyword='if' '(' value=expression ')' inner=statement ('else' otherwise=statement)? {ahead.end();} End
      | keyword='while' '(' value=expression ')' inner=statement
      | keyword='do' inner=statement 'while' '(' value=expression ')' ';'
      | keyword=('break' | 'continue') label=Identifier? ';'
      | keyword='return' value=expression? ';'
      | keyword=('throw' | 'yield') value=expression ';'
      | keyword='assert' value=expression (':' message=expression)? ';'
      | keyword='synchronized' '(' value=expression ')' content=block
      | loop=forStatement
      | attempt=tryStatement
      | SwitchAhead selection=switchBlock
      )
    ;

forStatement
    : 'for' '(' {ahead.declaration();} (DeclarationAhead flags=modifiers declared=variables | initial=expressions)?
      (':' iterable=expression | ';' condition=expression? ';' updates=expressions?) ')' inner=statement
    ;

expressions
    : list+=expression (',' list+=expression)*
    ;

tryStatement
    : 'try' ('(' {ahead.declaration();} resources+=resource (';' {ahead.declaration();} resources+=resource?)* ')')?
      content=block catches+=catchClause* ('finally' cleanup=block)?
    ;

resource
    : DeclarationAhead flags=modifiers declared=variables
    | value=expression
    ;

catchClause
    : 'catch' '(' modifiers types+=type ('|' annotation* types+=type)* name=Identifier ')' content=block
    ;

switchBlock
    : 'switch' '(' selector=expression ')' '{' cases+=switchCase* '}'
    ;

switchCase
    : {ahead.caseArrow();}
      ( isDefault='default'
      | 'case' {ahead.pattern();}
        ( PatternAhead matched=pattern {ahead.when();} ('when' guard=expression)?
        | constants+=expression (',' (constants+=expression | isDefault='default'))*
        )
      )
      ( isArrow=CaseArrow (content=block | isThrow='throw'? value=expression ';')
      | ':' {ahead.declaration();} (list+=blockStatement {ahead.declaration();})*
      )
    ;

pattern
    : flags=modifiers declared=type
      (name=Identifier | isRecord='(' (components+=pattern (',' components+=pattern)*)? ')')?
    ;

// Expressions

expression
    : first=operand rest+=operation*
    ;

operation
    : ( '+' | '-' | '*' | '/' | '%' | '<<' | '>>' | '>>>' | '&' | '|' | '^' | '==' | '!=' | '<' | '<=' | '>' | '>='
      | '&&' | '||' | '=' | '+=' | '-=' | '*=' | '/=' | '%=' | '<<=' | '>>=' | '>>>=' | '&=' | '|=' | '^=' )
      right=operand
    | '?' middle=expression ':' right=operand
    | 'instanceof' matched=pattern {ahead.end();} End
    ;

operand
    : {ahead.operand();}
      ( ('+' | '-' | '!' | '~' | '++' | '--') inner=operand
      | CastAhead '(' cast=intersection ')' inner=operand
      | LambdaAhead function=lambda
      | ( literal=(Number | Character | String | TextBlock | 'true' | 'false' | 'null')
        | name=(Identifier | 'this' | 'super') passed=arguments?
        | '(' enclosed=expression ')'
        | other=primary
        )
        suffixes+=suffix*
      )
    ;

// The rarer beginnings of an operand. A type leads up to `.class` or `::`.
primary
    : created=creation
    | selection=switchBlock
    | typeArguments constructor=('this' | 'super') passed=arguments
    | primitive=('boolean' | 'byte' | 'short' | 'char' | 'int' | 'long' | 'float' | 'double' | 'void') dimensions+='[]'*
    | (TypeAhead | annotation+) named=type {ahead.end();} End
    ;

suffix
    : '.' name=Identifier passed=arguments?
    | FinalDot
      ( name=('class' | 'this')
      | name='super' passed=arguments?
      | generics=typeArguments name=(Identifier | 'super') passed=arguments
      | created=creation
      )
    | '[' index=expression ']'
    | '::' generics=typeArguments? name=(Identifier | 'new')
    | '++'
    | '--'
    ;

arguments
    : '(' (list+=expression (',' list+=expression)*)? ')'
    ;

creation
    : 'new' typeArguments? annotation* made=type
      ( passed=arguments content=classBody?
      | elements=arrayInitializer
      | '[' lengths+=expression ']' ('[' lengths+=expression ']' | dimensions+='[]' | annotation)*
      )
      {ahead.end();} End
    ;

lambda
    : {ahead.untypedParameters();}
      (names+=Identifier | NameAhead '(' names+=Identifier (',' names+=Identifier)* ')' | formals=parameters)
      '->' (content=block | value=expression {ahead.end();} End)
    ;
