#pragma once

#include "frontend/harness/client_types.hpp"
#include "frontend/harness/plan.hpp"
#include "frontend/semantics/program.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace jhorn::frontend::harness {

/// Finds all that a client can do, starting from the checked classes and following the types of what their methods
/// take and give. Whatever it cannot express becomes an unsupported step, so nothing is proved by leaving it out.
class Planner {
public:
    Planner(semantics::Program& java, ClientTypes& types) : java_(java), types_(types) {}

    /// Any client of these classes.
    Plan forClasses(const ClassList& checked);
    /// One call of a method of this name, after any client has built its receiver and arguments.
    Plan forMethod(const ClassSymbol& owner, const std::vector<const Method*>& overloads);

private:
    /// What the client does with a type. Each role includes `Held`.
    enum class Role : std::uint8_t { Held, Handed, Passed, Checked };

    // planner.cpp
    Plan finish();
    void cast(const Type* type, Role role);
    void add(Step step);
    void require(const Step& step, std::string what);
    void followTypes(const Step& step);
    void attempt(const std::string& what, const std::function<void()>& work);
    void giveUp(std::string reason);
    void giveUpOnHolding(const Type* type, std::string reason, std::string guard = "");
    void assume(std::string_view sentence);
    Supply& supplyOf(const Type* type);
    void reportUnbuildable();

    // user_classes.cpp
    bool isHarmlessSuperclass(const ClassSymbol& symbol);
    void holdUserObject(const Type* type);
    void buildUserObject(const Type* type, Role role);
    void addSubclasses(const Type* type);
    void addNestmates(const ClassSymbol& symbol);
    void addInitialisation(const Type* type);
    void addCall(const Type* type, const Method& method, Role role);
    Step call(const Type* type, const Method& method);
    void noteExits(const ClassSymbol& receiver, const Method& method);
    void addFieldReads(const Type* type, bool isStatic);
    std::vector<const Method*> methodsOf(const ClassSymbol& symbol);

    // handed_objects.cpp
    void receive(const Type* type);
    void addDowncasts(const Type* type);
    void addDowncast(const Type* from, const Type* actual, const ClassSymbol& to);
    void reportUncheckedDowncasts();
    void addInterfaceCalls(const Type* type);
    void addOverridableCalls(const Type* type);
    void holdLibraryObject(const Type* type);
    void addElementReads(const Type* type);
    void noteExit(const Type* declared);
    bool coversItsClass(const Type* type);
    void reportUnknownObjects();
    bool isSmallInterface(const ClassSymbol& symbol);

    // library_objects.cpp
    void holdArray(const Type* type);
    std::vector<Maker> makersOf(const Type* type);
    std::vector<Maker> libraryMakers(const Type* type);
    std::vector<Maker> objectMakers();
    void addTestedSubtypes(const Type* type, std::vector<Maker>& makers);
    std::vector<Maker> constantMakers(const Type* type);
    std::vector<Maker> collectionMakers(const Type* type);
    Maker arrayMaker(const Type* type);
    Maker callbackMaker(const Type* type);
    Step store(const Type* array);
    std::vector<const Method*> abstractMethods(const ClassSymbol& symbol);

    semantics::Program& java_;
    ClientTypes& types_;
    Plan plan_;
    std::set<Step> added_;
    std::set<std::pair<const Type*, Role>> cast_;
    std::deque<std::pair<const Type*, Role>> pending_;
    /// The types that have any role, in the order of their first.
    TypeList held_;
    /// Each leads from a type that is handed out to another that its objects may have.
    std::vector<std::pair<const Type*, const Type*>> downcasts_;
    /// The steps that must be possible for a proof to mean anything, each with the method that it calls.
    std::vector<std::pair<Step, std::string>> required_;
    std::vector<const Method*> entryMethods_;
    /// Whether a signature lets the user's code hand out any object that it likes.
    bool hasUntypedExit_ = false;
};

} // namespace jhorn::frontend::harness
