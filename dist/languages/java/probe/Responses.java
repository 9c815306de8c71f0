package killgate;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reads the responses of well-known clients, by reflection, since a project has few of them or
 * none.
 */
final class Responses {
    private static final String MOCK_MVC = "org.springframework.test.web.servlet.";
    private static final String MOCK_RESPONSE =
            "org.springframework.mock.web.MockHttpServletResponse";
    private static final String ENTITY = "org.springframework.http.ResponseEntity";
    private static final String JDK = "java.net.http.HttpResponse";
    private static final String REST_ASSURED = "io.restassured.response.";

    /** A type that holds a response, and the method that leads towards it. */
    private static final String[][] HOLDERS = {
        {MOCK_MVC + "ResultActions", "andReturn"},
        {MOCK_MVC + "MvcResult", "getResponse"},
        {REST_ASSURED + "ValidatableResponseOptions", "extract"},
        {REST_ASSURED + "ExtractableResponse", "response"},
    };

    private Responses() {}

    /** The status and the body of a response, and any other value as it is. */
    static Object contentOf(Object value) {
        try {
            Object inner = value;
            for (String[] holder : HOLDERS)
                if (is(inner, holder[0])) inner = call(inner, holder[0], holder[1]);
            if (is(inner, JDK))
                return content(call(inner, JDK, "statusCode"), call(inner, JDK, "body"));
            if (is(inner, ENTITY)) return ofEntity(inner);
            if (is(inner, REST_ASSURED + "Response")) return ofRestAssured(inner);
            if (!is(inner, MOCK_RESPONSE)) return value;
            return content(
                    call(inner, MOCK_RESPONSE, "getStatus"),
                    call(inner, MOCK_RESPONSE, "getContentAsByteArray"));
        } catch (ReflectiveOperationException unreadable) {
            return "<response>";
        }
    }

    /** Its status is an enum up to Spring 5, and an interface from 6. */
    private static Object ofEntity(Object entity) throws ReflectiveOperationException {
        Object status = call(entity, ENTITY, "getStatusCode");
        String type =
                "org.springframework.http.HttpStatus" + (status instanceof Enum ? "" : "Code");
        return content(call(status, type, "value"), call(entity, ENTITY, "getBody"));
    }

    /** It keeps a body that it has read, but would wait for the end of a stream. */
    private static Object ofRestAssured(Object response) throws ReflectiveOperationException {
        String type = REST_ASSURED + "Response";
        boolean isStream = String.valueOf(call(response, type, "getContentType"))
                .matches(".*(stream|ndjson).*");
        return content(
                call(response, type, "getStatusCode"),
                isStream ? null : call(response, type, "asString"));
    }

    private static Map<String, Object> content(Object status, Object body) {
        Map<String, Object> content = new LinkedHashMap<>();
        content.put("status", status);
        content.put("body", body);
        return content;
    }

    private static boolean is(Object value, String type) {
        return value != null && named(type, value.getClass()) != null;
    }

    /** Through the public type, since the value's own class may be hidden. */
    private static Object call(Object value, String type, String method)
            throws ReflectiveOperationException {
        if (!is(value, type)) throw new ClassNotFoundException(type);
        return named(type, value.getClass()).getMethod(method).invoke(value);
    }

    private static Class<?> named(String name, Class<?> type) {
        if (type == null || type.getName().equals(name)) return type;
        for (Class<?> implemented : type.getInterfaces()) {
            Class<?> found = named(name, implemented);
            if (found != null) return found;
        }
        return named(name, type.getSuperclass());
    }
}
