package dev.ferrule.vulkan.amd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Arithmetic over events, as rdna-counters.txt writes it. */
final class Formula {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");

    private final Deque<String> tokens = new ArrayDeque<>();
    private final Map<String, List<PerfCounter>> instancesOfEvents;
    private final Map<String, Integer> constants;
    private final List<PerfCounter> events = new ArrayList<>();
    private final ToDoubleFunction<Profile.Sample> value;
    private boolean lacksName;

    private Formula(String text, Map<String, List<PerfCounter>> instancesOfEvents, Map<String, Integer> constants) {
        this.instancesOfEvents = instancesOfEvents;
        this.constants = constants;
        TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
        value = sum();
        if (!tokens.isEmpty()) {
            throw new IllegalArgumentException("The formula " + text + " has a stray " + tokens.getFirst());
        }
    }

    /** Returns nothing if the formula names an event or a constant that this device lacks. */
    static Optional<Formula> parse(
            String text, Map<String, List<PerfCounter>> instancesOfEvents, Map<String, Integer> constants) {
        return Optional.of(new Formula(text, instancesOfEvents, constants)).filter(formula -> !formula.lacksName);
    }

    List<PerfCounter> events() {
        return events;
    }

    double valueIn(Profile.Sample sample) {
        return value.applyAsDouble(sample);
    }

    private ToDoubleFunction<Profile.Sample> sum() {
        var result = product();
        while (isNext("+") || isNext("-")) {
            result = combine(result, tokens.pop().equals("+") ? Double::sum : (a, b) -> a - b, product());
        }
        return result;
    }

    private ToDoubleFunction<Profile.Sample> product() {
        var result = operand();
        while (isNext("*") || isNext("/")) {
            result = combine(result, tokens.pop().equals("*") ? (a, b) -> a * b : Formula::ratio, operand());
        }
        return result;
    }

    private ToDoubleFunction<Profile.Sample> operand() {
        String token = tokens.pop();
        if (token.equals("(")) {
            var inner = sum();
            tokens.pop();
            return inner;
        }
        if (token.equals("max")) {
            List<PerfCounter> instances = instancesOf(tokens.pop());
            return sample -> values(sample, instances).max().orElseThrow();
        }
        Integer constant = Character.isDigit(token.charAt(0)) ? Integer.valueOf(token) : constants.get(token);
        if (constant != null) {
            return _ -> constant;
        }
        List<PerfCounter> instances = instancesOf(token);
        return sample -> values(sample, instances).sum();
    }

    private List<PerfCounter> instancesOf(String event) {
        List<PerfCounter> instances = instancesOfEvents.getOrDefault(event, List.of());
        lacksName |= instances.isEmpty();
        events.addAll(instances);
        return instances;
    }

    private boolean isNext(String token) {
        return Objects.equals(token, tokens.peek());
    }

    private static ToDoubleFunction<Profile.Sample> combine(
            ToDoubleFunction<Profile.Sample> left,
            DoubleBinaryOperator operator,
            ToDoubleFunction<Profile.Sample> right) {
        return sample -> operator.applyAsDouble(left.applyAsDouble(sample), right.applyAsDouble(sample));
    }

    private static double ratio(double part, double whole) {
        return whole == 0 ? Double.NaN : part / whole;
    }

    private static DoubleStream values(Profile.Sample sample, List<PerfCounter> instances) {
        return instances.stream().mapToDouble(instance -> (double) sample.value(instance));
    }
}
