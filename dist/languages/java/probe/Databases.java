package killgate;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javax.sql.DataSource;

/**
 * Puts H2 databases in memory back as the first step found them. A scenario that leaves rows behind
 * can then run again without a new application context.
 */
final class Databases {
    /** The statements that make each anew, or none for a database of another kind. */
    private final Map<DataSource, List<String>> scripts = new WeakHashMap<>();

    /** It comes after the hooks, since those may fill a database only once. */
    void keep() {
        for (DataSource source : SpringContexts.beans(DataSource.class))
            scripts.computeIfAbsent(source, Databases::scriptOf);
    }

    void restore() {
        for (DataSource source : SpringContexts.beans(DataSource.class)) {
            List<String> script = scripts.getOrDefault(source, List.of());
            if (script.isEmpty()) continue;
            try (Connection connection = source.getConnection();
                    Statement statement = connection.createStatement()) {
                // Hibernate holds a block of each sequence's numbers, which must not come twice.
                List<String> sequences = scriptOf(statement, "SCRIPT NODATA");
                sequences.removeIf(line -> !isSequence(line));
                statement.execute("DROP ALL OBJECTS");
                for (String line : script)
                    statement.execute(isSequence(line) ? sequences.remove(0) : line);
                if (!connection.getAutoCommit()) connection.commit();
            } catch (SQLException | IndexOutOfBoundsException unfit) {
                // The host's next control fails if that matters, and it then starts afresh.
                scripts.put(source, List.of());
            }
        }
    }

    private static boolean isSequence(String line) {
        return line.startsWith("CREATE SEQUENCE") && !line.contains("BELONGS_TO_TABLE");
    }

    private static List<String> scriptOf(DataSource source) {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            boolean isInMemory = connection.getMetaData().getURL().startsWith("jdbc:h2:mem:");
            return isInMemory ? scriptOf(statement, "SCRIPT") : List.of();
        } catch (SQLException | RuntimeException unreachable) {
            return List.of();
        }
    }

    private static List<String> scriptOf(Statement statement, String command) throws SQLException {
        List<String> lines = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery(command + " NOPASSWORDS NOSETTINGS")) {
            while (rows.next()) lines.add(rows.getString(1));
        }
        return lines;
    }
}
