package killgate;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Whole folders of files. */
final class Folders {
    private Folders() {}

    static List<Path> files(Path folder) throws IOException {
        return files(folder, skipped -> false);
    }

    /** In order. A folder that is not there has none. */
    static List<Path> files(Path folder, Predicate<Path> isSkipped) throws IOException {
        List<Path> files = new ArrayList<>();
        if (!Files.exists(folder)) return files;
        Files.walkFileTree(folder, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
                return isSkipped.test(path)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                files.add(path);
                return FileVisitResult.CONTINUE;
            }
        });
        Collections.sort(files);
        return files;
    }

    static void copy(Path file, Path target) throws IOException {
        Files.createDirectories(target.getParent());
        Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING, LinkOption.NOFOLLOW_LINKS);
    }

    static void remove(Path path) throws IOException {
        File[] entries = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? path.toFile().listFiles()
                : new File[0];
        for (File entry : entries) remove(entry.toPath());
        Files.deleteIfExists(path);
    }

    /** By the patterns of Ant, which Maven and Gradle share. No includes means all. */
    static boolean isChosen(String path, List<String> includes, List<String> excludes) {
        return (includes.isEmpty() || matches(path, includes)) && !matches(path, excludes);
    }

    private static boolean matches(String path, List<String> patterns) {
        for (String pattern : patterns) {
            String regex = pattern.startsWith("%regex[")
                    ? pattern.substring("%regex[".length(), pattern.length() - 1)
                    : Pattern.quote(pattern.endsWith("/") ? pattern + "**" : pattern)
                            .replace("?", "\\E[^/]\\Q")
                            .replace("**/", "\\E(.+/)?\\Q")
                            .replace("**", "\\E.{0,}\\Q")
                            .replace("*", "\\E[^/]*\\Q");
            if (path.matches(regex)) return true;
        }
        return false;
    }
}
