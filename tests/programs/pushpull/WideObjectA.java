// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** So many fields that they are cut into several layouts, each of which must get its defaults. */
public class WideObjectA {
    static class Wide {
        int
        f0, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13,
        f14, f15, f16, f17, f18, f19, f20, f21, f22, f23, f24, f25, f26, f27,
        f28, f29, f30, f31, f32, f33, f34, f35, f36, f37, f38, f39, f40, f41,
        f42, f43, f44, f45, f46, f47, f48, f49, f50, f51, f52, f53, f54, f55,
        f56, f57, f58, f59, f60, f61, f62, f63, f64, f65, f66, f67, f68, f69;

        int all() {
            return
            f0 + f1 + f2 + f3 + f4 + f5 + f6 + f7 + f8 + f9 + f10 + f11 + f12 + f13 +
            f14 + f15 + f16 + f17 + f18 + f19 + f20 + f21 + f22 + f23 + f24 + f25 + f26 + f27 +
            f28 + f29 + f30 + f31 + f32 + f33 + f34 + f35 + f36 + f37 + f38 + f39 + f40 + f41 +
            f42 + f43 + f44 + f45 + f46 + f47 + f48 + f49 + f50 + f51 + f52 + f53 + f54 + f55 +
            f56 + f57 + f58 + f59 + f60 + f61 + f62 + f63 + f64 + f65 + f66 + f67 + f68 + f69;
        }
    }

    static class Wider extends Wide {
        int extra;
    }

    static void touch(Wide wide, int times) {
        if (times <= 0) return;
        wide.f69 = 1;
        if (wide instanceof Wider wider) wider.extra = 1;
        touch(wide, times - 1);
    }

    public static void main(String[] args) {
        Wide wide = new Wide();
        while (Verifier.nondetBoolean()) wide = new Wider();
        System.out.println(wide.all());
        touch(wide, Verifier.nondetInt());
        assert wide.f0 == 0 && wide.f40 == 0 && wide.f69 >= 0;
        if (wide instanceof Wider wider) assert wider.extra >= 0;
    }
}
