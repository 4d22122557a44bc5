// output: requires roster != null && roster.captain != null
/** The state of a class in another file is a requirement, but a search in it may fail. */
public class OtherFiles {
    static int mottoA() { return new Roster().motto().length(); } // report: null-dereference
    static int mottoB(Roster roster) { return roster.motto().length(); }
    static int passedA() { return mottoB(new Roster()); } // report: null-dereference

    static int twiceB(Roster roster) {
        System.out.println(roster.captainName());
        return roster.motto().length();
    }

    static int searchA(Roster roster, int id) { return roster.find(id).id; } // report: null-dereference
    static int searchB(Roster roster, int id) { return roster.find(id) == null ? 0 : roster.find(id).id; }

    static int copiedA(int size) {
        Roster.Member[] all = new Roster.Member[size];
        new Roster().copyInto(all);
        return all[0].id; // report: null-dereference
    }
    static int copiedB(Roster roster, int size) {
        Roster.Member[] all = new Roster.Member[size];
        roster.copyInto(all);
        return all[0].id;
    }

    static void argumentA(Roster roster) { roster.rename(null); } // report: null-dereference
    static void argumentB(Roster roster) { roster.announce(null); }
    static void argumentC() { new Roster().announce(null); } // report: null-dereference
}
