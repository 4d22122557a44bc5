public class Builders {
    static Object change(StringBuilder b, int i, int j) {
        char[] chars = {'x', 'y', 'z'};
        switch (Show.draw(24)) {
            case 0: return b.append(i).append(1L << 40).append(true);
            case 1: return b.append(1.5f).append(1e-9).append('c');
            case 2: return b.append((String) null).append((Object) null).append((CharSequence) null);
            case 3: return b.append(chars).append(chars, i, j);
            case 4: return b.append("hello", i, j).appendCodePoint(0x1f600);
            case 5: return b.append(new StringBuffer("sb")).append(b.length() < 30 ? b : null);
            case 6: return b.insert(i, "text").insert(j, 'c');
            case 7: return b.insert(i, j).insert(0, 2L).insert(0, 0.5).insert(0, 0.25f).insert(0, false);
            case 8: return b.insert(i, chars).insert(0, (Object) null).insert(0, (CharSequence) "cs");
            case 9: return b.insert(1, chars, i, j);
            case 10: return b.delete(i, 9 * j);
            case 11: return b.deleteCharAt(i);
            case 12: return b.replace(i, j, "<>");
            case 13: return b.reverse();
            case 14: b.setLength(3 * i); return null;
            case 15: b.setCharAt(i, '#'); return null;
            case 16: b.ensureCapacity(20 * i); return null;
            case 17: b.trimToSize(); return b.isEmpty();
            case 18: return b.charAt(i) + " " + b.codePointAt(i);
            case 19: return b.substring(i, j) + b.subSequence(0, i) + b.substring(j);
            case 20: return b.indexOf("t") + " " + b.indexOf("t", i) + " " + b.lastIndexOf("t") + b.lastIndexOf("t", j);
            case 21: b.getChars(i, j, chars, 0); return new String(chars);
            case 22: return b.repeat("ab", i);
            default: return b.compareTo(new StringBuilder("text"));
        }
    }

    public static void main(String[] args) {
        for (int round = 0; round < 60; round++) {
            StringBuilder b = round % 2 == 0 ? new StringBuilder() : new StringBuilder("start");
            for (int step = 0; step < 10; step++) {
                Show.value(() ->
                        Show.outcome(() -> change(b, Show.draw(8) - 1, Show.draw(8) - 1)) + " " + b + " "
                                + b.capacity());
            }
        }
        Show.value(() -> new StringBuilder(-1));
        Show.value(() -> new StringBuilder((String) null));
        Show.value(() -> new StringBuilder((CharSequence) "ab").capacity());
        Show.value(() -> new String(new StringBuilder("ab")));
        StringBuffer buffer = new StringBuffer(2);
        Show.value(() ->
                buffer.append("abc").append(1).append(2.0).insert(1, 'x').reverse().deleteCharAt(0).capacity());
        Show.effect(() -> buffer.setLength(4));
        Show.effect(() -> buffer.setCharAt(0, 'q'));
        Show.value(() ->
                buffer.substring(1) + buffer.charAt(0) + buffer.length() + buffer.indexOf("1") + new String(buffer));
        Show.value(() -> buffer.charAt(4));
        Show.value(() -> buffer.equals(new StringBuffer(buffer)));
    }
}
