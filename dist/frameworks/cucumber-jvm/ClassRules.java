package killgate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.ClassRule;
import org.junit.rules.RunRules;
import org.junit.rules.TestRule;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;
import org.junit.runners.model.TestClass;

/**
 * Puts work inside the rules of a JUnit 4 runner. It is compiled only for a project that has JUnit
 * 4.
 */
final class ClassRules implements UnaryOperator<Configuration.Work> {
    private final TestClass runner;

    ClassRules(Class<?> runner) {
        this.runner = new TestClass(runner);
    }

    @Override
    public Configuration.Work apply(Configuration.Work work) {
        List<TestRule> rules = new ArrayList<>(
                runner.getAnnotatedMethodValues(null, ClassRule.class, TestRule.class));
        rules.addAll(runner.getAnnotatedFieldValues(null, ClassRule.class, TestRule.class));
        Statement statement = new Statement() {
            @Override
            public void evaluate() throws Throwable {
                work.run();
            }
        };
        Description description = Description.createSuiteDescription(runner.getJavaClass());
        return new RunRules(statement, rules, description)::evaluate;
    }
}
