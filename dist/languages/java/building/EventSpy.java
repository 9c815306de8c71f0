package org.apache.maven.eventspy;

/** Stands for Maven's interface of this name while MavenSpy is compiled. Maven never sees it. */
public interface EventSpy {
    interface Context {}

    void init(Context context) throws Exception;

    void onEvent(Object event) throws Exception;

    void close() throws Exception;
}
