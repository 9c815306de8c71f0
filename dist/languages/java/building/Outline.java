package killgate;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import javax.lang.model.element.Modifier;

/**
 * What one source file means to the others: its surface, which is all but bodies and values, and
 * its constants.
 */
final class Outline {
    private Outline() {}

    /** `add(int,java.util.List<Item>)` and `add(int, List<Item>)` both give `add(int,List)`. */
    static String erased(String signature) {
        String plain = signature;
        while (plain.contains("<")) plain = plain.replaceAll("<[^<>]*>", "");
        return plain.replace("...", "[]").replaceAll("\\w+[.$]|\\s", "");
    }

    static Json of(Source source) throws IOException {
        JavacTask task = Javac.parser(source);
        Scanner scanner =
                new Scanner(source.text, task.parse().iterator().next(), Trees.instance(task));
        scanner.scan(scanner.file, false);
        String surface = scanner.surface
                .append(source.text, scanner.done, source.text.length())
                .toString();
        return Json.of(
                "surface", Cache.hash(surface.strip()),
                "constants", scanner.constants,
                "methods", scanner.methods);
    }

    /**
     * Its argument says whether the class around is an interface, whose fields are final without
     * saying so.
     */
    private static final class Scanner extends TreeScanner<Void, Boolean> {
        final String text;
        final CompilationUnitTree file;
        final SourcePositions positions;
        final StringBuilder surface = new StringBuilder();
        final Json constants = new Json();
        final Json methods = new Json();
        int done;

        Scanner(String text, CompilationUnitTree file, Trees trees) {
            this.text = text;
            this.file = file;
            positions = trees.getSourcePositions();
        }

        @Override
        public Void visitClass(ClassTree type, Boolean inInterface) {
            return scan(
                    type.getMembers(),
                    List.of(Tree.Kind.INTERFACE, Tree.Kind.ANNOTATION_TYPE)
                            .contains(type.getKind()));
        }

        @Override
        public Void visitBlock(BlockTree block, Boolean inInterface) {
            cut(block);
            return null;
        }

        @Override
        public Void visitMethod(MethodTree method, Boolean inInterface) {
            if (!method.getModifiers().getAnnotations().isEmpty()) {
                StringJoiner types = new StringJoiner(",", "(", ")");
                for (VariableTree parameter : method.getParameters())
                    types.add(parameter.getType().toString());
                long line =
                        file.getLineMap().getLineNumber(positions.getStartPosition(file, method));
                methods.put(erased(method.getName() + types.toString()), line)
                        .put(method.getName().toString(), line);
            }
            return scan(method.getBody(), inInterface);
        }

        @Override
        public Void visitVariable(VariableTree field, Boolean inInterface) {
            if (field.getInitializer() == null) return null;
            String type = String.valueOf(field.getType());
            boolean isFinal =
                    inInterface || field.getModifiers().getFlags().contains(Modifier.FINAL);
            if (isFinal && type.matches("[a-z]+|(java\\.lang\\.)?String")) {
                String name = field.getName().toString();
                constants.put(
                        name,
                        constants.fields.getOrDefault(name, "") + " " + field.getInitializer());
            }
            cut(field.getInitializer());
            return null;
        }

        private void cut(Tree tree) {
            int start = (int) positions.getStartPosition(file, tree);
            int end = (int) positions.getEndPosition(file, tree);
            if (start < done || end < start) return;
            surface.append(text, done, start);
            done = end;
        }
    }
}
