// expect: safe
public class UnmodelledInterface {
    static int calls;

    static class Counter implements java.util.prefs.NodeChangeListener {
        public void childAdded(java.util.prefs.NodeChangeEvent event) { calls++; }
        public void childRemoved(java.util.prefs.NodeChangeEvent event) { calls--; }
    }

    public static void main(String[] args) {
        java.util.prefs.NodeChangeListener listener = new Counter();
        listener.childAdded(null);
        java.util.prefs.PreferenceChangeListener lambda = event -> calls++;
        lambda.preferenceChange(null);
        assert listener instanceof java.util.EventListener && calls == 2;
    }
}
