// expect: safe

/**
 * The smallest program that shows why pulls and pushes are simplified.
 *
 * <p>The constructor leaves i at 0 and foo sets it to 42, so all that holds of every A is i == 0 || i == 42. That
 * does not prove the assert. Once the read takes its value from the write before it, the proof is immediate. See
 * both sides with: jhorn compare Foo.java
 */
public class Foo {
    void foo() {
        A a = new A();
        a.i = 42;
        assert a.i == 42;
    }
}

class A {
    int i;
}
