import java.util.*;

public class Routes {
    record Edge(int from, int to, int weight) implements Comparable<Edge> {
        public int compareTo(Edge other) { return Integer.compare(weight, other.weight); }
    }

    private final List<List<Edge>> adjacent = new ArrayList<>();
    private final int n;

    Routes(int n) {
        this.n = n;
        for (int i = 0; i < n; i++) adjacent.add(new LinkedList<>());
    }

    int[] dijkstra(int source, int[] previous) {
        int[] dist = new int[n];
        Arrays.fill(dist, Integer.MAX_VALUE);
        Arrays.fill(previous, -1);
        dist[source] = 0;
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(a -> a[1]));
        queue.offer(new int[] {source, 0});
        while (!queue.isEmpty()) {
            int[] top = queue.poll();
            if (top[1] > dist[top[0]]) continue;
            for (Edge e : adjacent.get(top[0])) {
                if (top[1] + e.weight < dist[e.to]) {
                    dist[e.to] = top[1] + e.weight;
                    previous[e.to] = e.from;
                    queue.add(new int[] {e.to, dist[e.to]});
                }
            }
        }
        return dist;
    }

    List<Integer> topologicalOrder() {
        int[] degree = new int[n];
        adjacent.forEach(edges -> edges.forEach(e -> degree[e.to]++));
        Queue<Integer> ready = new ArrayDeque<>();
        for (int i = 0; i < n; i++) if (degree[i] == 0) ready.add(i);
        List<Integer> order = new ArrayList<>();
        while (!ready.isEmpty()) {
            int v = ready.remove();
            order.add(v);
            for (Edge e : adjacent.get(v)) if (--degree[e.to] == 0) ready.add(e.to);
        }
        return order;
    }

    static int find(int[] parent, int x) { return parent[x] == x ? x : (parent[x] = find(parent, parent[x])); }

    List<Edge> spanningTree() {
        int[] parent = new int[n];
        Arrays.setAll(parent, i -> i);
        List<Edge> tree = new ArrayList<>();
        for (Edge e : adjacent.stream().flatMap(List::stream).sorted().toList()) {
            int a = find(parent, e.from), b = find(parent, e.to);
            if (a != b) {
                parent[a] = b;
                tree.add(e);
            }
        }
        return tree;
    }

    long[][] allPairs() {
        long[][] d = new long[n][n];
        for (int i = 0; i < n; i++) {
            Arrays.fill(d[i], 999);
            d[i][i] = 0;
            for (Edge e : adjacent.get(i)) d[i][e.to] = e.weight;
        }
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
        return d;
    }

    public static void main(String[] args) {
        Routes g = new Routes(6);
        int[][] edges = {{0, 1, 7}, {0, 2, 9}, {0, 5, 14}, {1, 2, 10}, {1, 3, 15}, {2, 3, 11}, {2, 5, 2}, {3, 4, 6}, {5, 4, 9}};
        for (int[] e : edges) g.adjacent.get(e[0]).add(new Edge(e[0], e[1], e[2]));
        int[] previous = new int[6];
        System.out.println(Arrays.toString(g.dijkstra(0, previous)));
        Deque<String> path = new ArrayDeque<>();
        for (int v = 4; v != -1; v = previous[v]) path.push(String.valueOf((char) ('A' + v)));
        System.out.println(String.join(" -> ", path));
        System.out.println(g.topologicalOrder());
        List<Edge> tree = g.spanningTree();
        System.out.println(tree + " " + tree.stream().mapToInt(Edge::weight).sum());
        System.out.println(Arrays.deepToString(g.allPairs()));
    }
}
