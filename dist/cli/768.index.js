export const id = 768;
export const ids = [768];
export const modules = {

/***/ 9810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ frameworks)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/languages/loading.ts
var loading = __webpack_require__(4895);
;// CONCATENATED MODULE: ./src/languages/php/loading.ts



function importsOf(path, index) {
    const text = index.text(path);
    const isVisible = (file) => text.includes(/^namespace\s+([\w\\]+)/m.exec(index.text(file))?.[1] ?? '');
    const classes = (0,collections/* unique */.Am)((0,loading/* captures */.Ms)(text, /\b([A-Z]\w+)/g)).flatMap((name) => (0,loading/* nearest */.pA)(index.endingWith(`${name}.php`).filter(isVisible), path));
    const included = (0,loading/* captures */.Ms)(text, /\b(?:require|include)(?:_once)?\b[^;'"]*['"]([^'"\n]+)['"]/g).flatMap((name) => {
        const beside = external_node_path_.posix.join(path, '..', name);
        return index.has(beside)
            ? [beside]
            : (0,loading/* nearest */.pA)(index.endingWith(name.replace(/^[./]+/, '')), path);
    });
    return [...classes, ...included].filter((file) => !/(^|\/)vendor\//.test(file));
}
const loading_loading = {
    importsOf,
    testLibrary: /\b(PHPUnit\\Framework|Behat\\Mink|Mockery|Prophecy|Hamcrest|PageObjectExtension)[\\;:]/,
    functionStart: /\bfunction\s+\w/,
};

// EXTERNAL MODULE: ./src/languages/sites.ts
var languages_sites = __webpack_require__(2991);
;// CONCATENATED MODULE: ./src/languages/php/structure.ts
const functionTypes = [
    'function_definition',
    'method_declaration',
    'anonymous_function',
    'arrow_function',
    'property_hook',
];
const classTypes = [
    'class_declaration',
    'interface_declaration',
    'trait_declaration',
    'enum_declaration',
];
const methodCalls = [
    'member_call_expression',
    'nullsafe_member_call_expression',
    'scoped_call_expression',
];
/** The name that a declaration gives, without a `$`. */
function nameOf(declaration) {
    const name = declaration.child('name') ?? declaration.parts.find((part) => part.is('name'));
    return name?.text.replace('$', '') ?? '';
}
/** The name of the function or method that a call calls, without its namespace. */
function calledName(call) {
    return (call.child('function') ?? call.child('name'))?.text.replace(/.*\\/, '') ?? '';
}
function returnsReference(routine) {
    return routine?.children.some((child) => child.is('reference_modifier')) ?? false;
}
/**
 * `<?= $total ?>` is parsed as a statement that follows a tag, but nothing may come between the
 * two.
 */
function isEchoed(node) {
    const before = node.parent?.children.findLast((other) => other.end <= node.start && !other.isComment);
    return before ? before.text.endsWith('<?=') : node.parent !== undefined && isEchoed(node.parent);
}
function constant(name, body) {
    return body && { kind: 'constant', name, body, block: false };
}
function scopeAt(node) {
    if (node.is(...functionTypes)) {
        const body = node.child('body');
        const name = node.is('property_hook') ? '' : nameOf(node);
        return body && { kind: 'function', name, body, block: body.is('compound_statement') };
    }
    if (node.is('const_element'))
        return constant(nameOf(node), node.parts[1]);
    if (node.is('property_element'))
        return constant(nameOf(node), node.child('default_value'));
    if (node.is('enum_case'))
        return constant(nameOf(node), node.child('value'));
    const call = node.is('argument') ? node.parent?.parent : undefined;
    if (!call?.is('function_call_expression') ||
        calledName(call) !== 'define' ||
        node.ancestor(...functionTypes))
        return;
    const [name, value] = node.parent?.parts ?? [];
    return node === value ? constant(name?.text.slice(1, -1) ?? '', node.parts.at(-1)) : undefined;
}
function isStatement(node) {
    if (node.is('compound_statement', 'empty_statement', 'case_statement', 'default_statement'))
        return false;
    const runs = node.type.endsWith('_statement') || node.is('else_if_clause', 'function_static_declaration');
    return runs && !(node.is('expression_statement') && isEchoed(node));
}
const structure = {
    scopeAt,
    namespaceAt: (node) => (node.is(...classTypes) ? nameOf(node) : undefined),
    isStatement,
    // PHP itself keeps test code from calling what is private.
    isPublic: () => true,
};

;// CONCATENATED MODULE: ./src/languages/php/mutating.ts


const swaps = {
    ...languages_sites/* commonSwaps */.sp,
    NegateConditional: { ...languages_sites/* commonSwaps */.sp.NegateConditional, '===': '!==', '!==': '===', '<>': '==' },
    LogicalConnector: { '&&': '||', '||': '&&', and: 'or', or: 'and' },
};
const emptyValues = new Map(Object.entries({ int: '0', float: '0.0', string: "''", array: '[]', iterable: '[]' }));
const variables = [
    'variable_name',
    'member_access_expression',
    'nullsafe_member_access_expression',
    'scoped_property_access_expression',
    'subscript_expression',
];
/**
 * Swapping their arguments either changes nothing or is a type error, whatever the fixture holds.
 */
const unswappable = /^(min|max|isset|in_array|array_(key_exists|map|filter)|u[ak]?sort|implode|is_a|\w+_exists)$/;
const diagnostic = /^(assert|error_log|syslog|trigger_error|trigger_deprecation)$/;
function sitesAt(node) {
    switch (node.type) {
        case 'binary_expression':
            return (0,languages_sites/* swapTokens */.ae)(node, swaps);
        case 'update_expression':
            return (0,languages_sites/* swapTokens */.ae)(node, { Increment: { '++': '--', '--': '++' } });
        case 'unary_op_expression':
            return (0,languages_sites/* swapTokens */.ae)(node, { RemoveNegation: { '!': ' ' } });
        case 'boolean':
            return [
                /^true$/i.test(node.text)
                    ? (0,languages_sites/* replace */.HC)(node, 'TrueValue', 'false')
                    : (0,languages_sites/* replace */.HC)(node, 'FalseValue', 'true'),
            ];
        case 'return_statement':
            return otherResult(node);
        case 'expression_statement':
            return removal(node);
        case 'integer':
            // The next integer is mostly the next case's, and an enum with two alike does not load.
            return node.ancestor('enum_case') ? [] : (0,languages_sites/* nextInteger */._l)(node);
        case 'string':
        case 'encapsed_string':
        case 'heredoc':
        case 'nowdoc':
            return otherString(node);
        case 'if_statement':
        case 'else_if_clause':
            return forced(node.child('condition')?.parts[0]);
        case 'conditional_expression':
            // In `$a ?: $b` the condition is also the value.
            return node.child('body') ? forced(node.child('condition')) : [];
        case 'arguments':
            return unswappable.test(node.parent?.is('function_call_expression') ? calledName(node.parent) : '')
                ? []
                : (0,languages_sites/* swapArguments */.s8)(node, (one) => one.parts.every((part) => part.is(...variables)) && one.text !== '$this');
        default:
            return [];
    }
}
function forced(condition) {
    const acts = condition?.has(({ type }) => /object_creation|include|require|print|throw|clone|shell/.test(type));
    return (0,languages_sites/* forceCondition */.hk)(condition, 'true', 'false').map((site) => acts ? { ...site, forces: undefined } : site);
}
/** Null where the function's type allows it, and otherwise that type's empty value. */
function otherResult(statement) {
    const [value] = statement.parts;
    const routine = statement.ancestor(...functionTypes);
    if (!value || value.is('null') || returnsReference(routine))
        return [];
    const declared = routine?.is('property_hook')
        ? routine.ancestor('property_declaration')?.child('type')
        : undefined;
    const type = (declared ?? routine?.child('return_type'))?.text.toLowerCase() ?? 'mixed';
    if (/^\?|^mixed$|(^|\|)\s*null\s*($|\|)/.test(type))
        return [(0,languages_sites/* replace */.HC)(statement, 'ReturnValue', 'return null;')];
    const empty = type === 'bool' && !value.is('boolean') ? 'false' : emptyValues.get(type);
    if (!empty || /^(0|0\.0|''|""|\[\s*\]|array\s*\(\s*\))$/.test(value.text))
        return [];
    return [{ ...(0,languages_sites/* replace */.HC)(statement, 'ReturnValue', `return ${empty};`), only: 'default' }];
}
function removal(statement) {
    const [expression] = statement.parts;
    if (!expression || isEchoed(statement))
        return [];
    const call = (0,languages_sites/* replace */.HC)(statement, 'MethodCallRemoval', ';');
    if (expression.is(...methodCalls))
        return [call];
    if (expression.is('function_call_expression'))
        return [{ ...call, only: 'default' }];
    return isReassignment(expression) ? [(0,languages_sites/* replace */.HC)(statement, 'RemoveAssignment', ';')] : [];
}
/**
 * Removing the first assignment of a local only leaves it undefined, which any scenario catches.
 */
function isReassignment(expression) {
    const routine = expression.ancestor(...functionTypes);
    const target = expression.child('left');
    if (!routine ||
        !target ||
        !expression.is('assignment_expression', 'augmented_assignment_expression'))
        return false;
    if (expression.is('augmented_assignment_expression'))
        return true;
    if (!target.is('variable_name'))
        return target.is(...variables);
    const bindsEarlier = (node) => node.is('variable_name') &&
        node.start < target.start &&
        node.text === target.text &&
        (node.start < (routine.child('body')?.start ?? 0) ||
            node.parent?.parent?.parent === routine.child('body'));
    return routine.has(bindsEarlier);
}
function otherString(node) {
    const isKey = node.parent?.is('array_element_initializer') && node.parent.parts.at(-1) !== node;
    if (isKey || node.ancestor('encapsed_string', 'heredoc', 'shell_command_expression'))
        return [];
    const empty = node.parts.every((part) => part.is('heredoc_start', 'heredoc_end'));
    return [(0,languages_sites/* replace */.HC)(node, 'StringLiteral', empty ? "'mutant'" : "''")];
}
function isNoise(node) {
    const call = node.is('expression_statement') ? node.parts[0] : node;
    if (call?.is('function_call_expression'))
        return diagnostic.test(calledName(call));
    if (!call?.is(...methodCalls))
        return false;
    const receiver = /\w+(?=(\(\))?$)/.exec((call.child('object') ?? call.child('scope'))?.text ?? '')?.[0];
    return languages_sites/* loggingCall */.Wj.test(`${receiver}.${calledName(call).replace(/^(notice|alert|emergency)$/, 'log')}`);
}
const mutating = {
    sitesAt,
    // The numbers in `declare(strict_types=1)` and `break 2` are for the compiler.
    isInert: (node) => node.is('attribute_list', 'declare_directive') ||
        (node.parent?.is('break_statement', 'continue_statement') ?? false),
    isNoise,
};

;// CONCATENATED MODULE: ./src/languages/php/declaring.ts



/** They speak to the compiler, or document an API. */
const ruleless = /^\\?(Override|Deprecated|Attribute|ReturnTypeWillChange|SensitiveParameter|Pure|OA\\\w+)\b/;
function statementDeclares(expression) {
    const target = expression?.is('assignment_expression') ? expression.child('left') : undefined;
    if (target?.is('variable_name'))
        return [{ kind: 'value', names: [...target.names()] }];
    const defines = expression?.is('function_call_expression') && calledName(expression) === 'define';
    const name = defines ? expression?.child('arguments')?.parts[0]?.text.slice(1, -1) : undefined;
    return [name ? { kind: 'value', names: [name] } : { kind: 'effect', names: [] }];
}
function declaredAt(node) {
    if (node.is(...classTypes))
        return [{ kind: 'class', names: [nameOf(node)] }];
    if (node.is('function_definition', 'method_declaration'))
        return [{ kind: 'function', names: [nameOf(node)] }];
    if (node.is('enum_case'))
        return [{ kind: 'value', names: [nameOf(node)] }];
    if (node.is('const_declaration', 'property_declaration')) {
        return [
            {
                kind: 'value',
                names: node.parts.filter((part) => part.type.endsWith('_element')).map(nameOf),
            },
        ];
    }
    if (node.is('namespace_use_clause')) {
        const alias = node.child('alias')?.text;
        const name = node.parts[0]?.text.replace(/.*\\/, '');
        return alias && alias !== name ? [{ kind: 'alias', names: [alias], from: { name } }] : [];
    }
    if (node.is('expression_statement'))
        return statementDeclares(node.parts[0]);
    // A file of settings returns them.
    if (node.is('return_statement'))
        return [{ kind: 'value', names: ['default'] }];
    return /^(if|for|foreach|while|try|switch)_statement$/.test(node.type)
        ? [{ kind: 'block', names: [] }]
        : [];
}
function isDecorator(node) {
    return node.is('attribute') && !ruleless.test(node.text);
}
function attributeSites(attribute) {
    const group = attribute.parent;
    const removal = group.parts.length === 1
        ? (0,languages_sites/* replace */.HC)(group, 'MethodCallRemoval', '')
        : (0,languages_sites/* removeItem */.Ai)(attribute, 'MethodCallRemoval');
    const skips = (part) => languages_sites/* documentation */.TH.test(part.child('name')?.text ?? '');
    return [removal, ...(0,languages_sites/* sitesWithin */.SW)(attribute, mutating.sitesAt, skips)];
}
const declaring = {
    declaredAt,
    isDecorator,
    ruleSitesAt: (node) => node.is('attribute_list') ? node.all(isDecorator).flatMap(attributeSites) : [],
    // Within a string, as in "$row[0]", there is no room for an expression.
    switchedAround: (site) => (0,languages_sites/* isLiteral */.c$)(site) && !site.node.ancestor('encapsed_string', 'heredoc') ? site.node : undefined,
};

;// CONCATENATED MODULE: ./src/languages/php/hiding.ts
const hiding = {
    hide({ body }, message) {
        const { indent } = body;
        const failure = `throw new \\LogicException('${message.replace(/['\\]/g, '\\$&')}');`;
        return [
            { start: body.start, end: body.end, replacement: `{\n${indent}    ${failure}\n${indent}}` },
        ];
    },
};

// EXTERNAL MODULE: ./src/languages/copies.ts
var languages_copies = __webpack_require__(2622);
// EXTERNAL MODULE: ./src/languages/syntax/text.ts
var syntax_text = __webpack_require__(6572);
;// CONCATENATED MODULE: ./src/languages/php/instrumenting.ts



const runtime = '\\Killgate\\Runtime::';
function beforeExpression(expression, call) {
    return [(0,syntax_text/* insert */.Yr)(expression.start, `(${runtime}${call}??(`), (0,syntax_text/* insert */.Yr)(expression.end, '))')];
}
/** `declare` and `namespace` must stay first. */
function prologue(root, folder, call) {
    const code = `require_once '${folder}/killgate-runtime.php';${call ? `${runtime}${call};` : ''}`;
    const [tag, ...rest] = root.parts.filter((part) => !part.is('text'));
    if (!tag)
        return [];
    if (tag.text === '<?=')
        return [(0,syntax_text/* insert */.Yr)(tag.start, `<?php ${code} ?>`)];
    const namespace = rest.find((part) => part.is('namespace_definition'));
    const braces = namespace?.child('body');
    if (braces)
        return [(0,syntax_text/* insert */.Yr)(braces.start + 1, code)];
    const last = namespace ?? rest.findLast((_, index) => rest.slice(0, index + 1).every(isDeclare)) ?? tag;
    return [(0,syntax_text/* insert */.Yr)(last.end, ` ;${code}`)];
}
function isDeclare(node) {
    return node.is('declare_statement');
}
function beforeStatement(statement, call) {
    if (statement.is('else_if_clause'))
        return beforeExpression(statement.child('condition')?.parts[0], call);
    if (statement.parent?.is('compound_statement', 'colon_block', 'case_statement', 'default_statement')) {
        return [(0,syntax_text/* insert */.Yr)(statement.start, `${runtime}${call};`)];
    }
    return [(0,syntax_text/* insert */.Yr)(statement.start, `{${runtime}${call};`), (0,syntax_text/* insert */.Yr)(statement.end, ';}')];
}
function onEntry({ body, block }, call) {
    if (block)
        return [(0,syntax_text/* insert */.Yr)(body.start + 1, `${runtime}${call};`)];
    return returnsReference(body.parent) ? [] : beforeExpression(body, call);
}
/** PHP sets no limit to recursion but its memory, and a `foreach` over an iterator need not end. */
function guardLoop(node) {
    const tick = `${runtime}tick()`;
    if (node.is('while_statement', 'do_statement')) {
        return [(0,syntax_text/* insert */.Yr)(node.child('condition').start + 1, `${tick} and `)];
    }
    if (node.is('for_statement')) {
        const semicolon = node.children.find((child) => child.is(';'));
        return [(0,syntax_text/* insert */.Yr)(semicolon.end, node.child('condition') ? `${tick},` : tick)];
    }
    const repeats = node.role === 'body' &&
        node.is('compound_statement', 'colon_block') &&
        repeatsBody(node.parent);
    return repeats ? [(0,syntax_text/* insert */.Yr)(node.start + 1, `${tick};`)] : [];
}
function repeatsBody(owner) {
    if (!owner.is('function_definition', 'method_declaration'))
        return owner.is('foreach_statement');
    const name = nameOf(owner);
    return owner.has((node) => node.is('function_call_expression', ...methodCalls) && calledName(node) === name);
}
function canSwitch(site, { body, block }) {
    if (body.ancestor('enum_case') || (!block && returnsReference(body.parent)))
        return false;
    // A function may declare each label and static variable only once, and without its only `yield`
    // it is no generator.
    const isUnique = (node) => node.is('named_label_statement', 'function_static_declaration') &&
        node.ancestor(...functionTypes) === body.parent;
    return !body.has(isUnique) && !site.node.has((node) => node.is('yield_expression'));
}
function switchBody(scope, variants, guards, text) {
    const { body, block, kind } = scope;
    const [from, to] = block ? [body.start + 1, body.end - 1] : [body.start, body.end];
    const copy = (variant) => (0,languages_copies/* copyWith */.O)(variant, guards, text, from, to);
    if (block) {
        // A bare `return` after each copy would not compile in a function that has a return type.
        const cases = variants.map((variant) => `case ${variant.number}:${copy(variant)}break;`);
        return [(0,syntax_text/* insert */.Yr)(from, `switch(${runtime}$active){${cases.join('')}default:`), (0,syntax_text/* insert */.Yr)(to, '}')];
    }
    // A constant expression can read no variable, and only another constant.
    const active = kind === 'constant' ? '\\Killgate\\ACTIVE_AT_LOAD' : `${runtime}$active`;
    const choices = variants.map((variant) => `${active}===${variant.number}?(${copy(variant)}):(`);
    return [(0,syntax_text/* insert */.Yr)(from, `(${choices.join('')}`), (0,syntax_text/* insert */.Yr)(to, ')'.repeat(choices.length + 1))];
}
const instrumenting = {
    runtime: 'languages/php/killgate-runtime.php',
    prologue,
    beforeStatement,
    onEntry,
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `)?(${runtime}${whenTrue}??true):(${runtime}${whenFalse}??false))`),
    ],
    guardLoop,
    canSwitch,
    switchBody,
};

// EXTERNAL MODULE: ./src/languages/effects.ts
var effects = __webpack_require__(8085);
// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
// EXTERNAL MODULE: ./src/languages/syntax/fingerprint.ts
var fingerprint = __webpack_require__(2639);
;// CONCATENATED MODULE: ./src/languages/php/spelling.ts



const annotated = [
    ...classTypes,
    'function_definition',
    'method_declaration',
    'property_declaration',
];
const documentary = (0,pattern/* patternWith */.L)('i') `
  ^@(param|return|throws|var|see|uses|todo|link|author|copyright|license
  |package|since|version|deprecated|internal|api|inheritdoc|template|extends
  |implements|property|method|noinspection|codeCoverageIgnore|phpstan|psalm)\b`;
/**
 * The tags of a declaration's doc comment that a library may act on, such as `@Given`, each with
 * its lines.
 */
function annotationsOf(declaration) {
    const siblings = declaration.parent?.children ?? [];
    const index = siblings.indexOf(declaration);
    const above = siblings.slice(siblings.findLastIndex((node, other) => other < index && !node.isComment) + 1, index);
    const header = declaration.children.filter((child) => child.role !== 'body');
    const comment = [...above, ...header.flatMap((child) => child.all((node) => node.isComment))]
        .filter(({ text, start }) => /^\/\*\*\s/.test(text) && start < (declaration.child('name')?.start ?? declaration.end))
        .at(-1);
    const lines = (comment?.text.slice(3, -2) ?? '')
        .split('\n')
        .map((line) => line.replace(/^\s*\*/, '').trim());
    return lines
        .filter(Boolean)
        .join('\n')
        .split(/\n(?=@)/)
        .filter((tag) => tag.startsWith('@') && !documentary.test(tag));
}
/** `'a'` and `"a"` are one string. */
function stringValue({ type, parts, text }) {
    const isLiteral = parts.every((part) => part.is('string_content', 'escape_sequence'));
    const content = text.replace(/^b?['"]|['"]$/gi, '').replaceAll('\r\n', '\n');
    if (type === 'string')
        return JSON.stringify(content.replace(/\\(['\\])/g, '$1'));
    const hasOtherEscapes = parts.some((part) => part.is('escape_sequence') && !/^\\["\\$]$/.test(part.text));
    return isLiteral && !hasOtherEscapes
        ? JSON.stringify(content.replace(/\\(["\\$])/g, '$1'))
        : `(text ${content})`;
}
function spelling(node, print) {
    if (node.is(...annotated))
        return JSON.stringify(annotationsOf(node)) + (0,fingerprint/* printAs */.e2)(node.type, node.children, print);
    switch (node.type) {
        case 'string':
        case 'encapsed_string':
            return stringValue(node);
        case 'heredoc':
        case 'nowdoc':
        case 'shell_command_expression':
            return JSON.stringify(node.text.replaceAll('\r\n', '\n'));
        case 'boolean':
        case 'null':
            return node.text.toLowerCase();
        case 'array_creation_expression':
            return (0,fingerprint/* printAs */.e2)(node.type, node.parts, print);
        case 'object_creation_expression':
            return (0,fingerprint/* printAs */.e2)(node.type, node.parts.filter((part) => !part.is('arguments') || part.parts.length > 0), print);
        // Here the punctuation says which place a part has, as in `[, $second]`.
        case 'list_literal':
        case 'for_statement': {
            const parts = node.children.flatMap((child) => child.named ? print(child) || [] : child.type);
            return `(${node.type} ${parts.join(' ')})`;
        }
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./src/languages/php/outlining.ts



const stepMark = /^(@|.*\\)?(given|when|then)\b/i;
function imports(declaration) {
    const prefix = declaration.parts.filter((part) => part.is('namespace_name'));
    const keywords = declaration.children.filter((child) => child.is('function', 'const'));
    return declaration
        .all((node) => node.is('namespace_use_clause'))
        .map((clause) => ({
        kind: 'binding',
        name: clause.all((node) => node.is('name')).at(-1)?.text ?? '',
        node: declaration,
        parts: [...keywords, ...prefix, clause],
        from: [...prefix, clause.parts[0]].map((part) => part?.text).join('\\'),
    }));
}
/**
 * Any other annotation or attribute, such as a hook's, may decide which scenarios run the method.
 */
function routine(node, owner) {
    const attributes = node.child('attributes')?.all((part) => part.is('attribute')) ?? [];
    const marks = [...annotationsOf(node), ...attributes.map(({ text }) => text)].filter((mark) => !/^\\?(Override|ReturnTypeWillChange)$/.test(mark));
    if (!marks.every((mark) => stepMark.test(mark)))
        return { ...(0,effects/* effect */.QZ)(node), name: owner + nameOf(node) };
    const lazy = node.has((part) => part.is('yield_expression') && part.ancestor(...functionTypes) === node);
    return { kind: marks.length > 0 ? 'step' : 'function', name: owner + nameOf(node), node, lazy };
}
/**
 * A parent class, or source that is handed the object, can read a value that no test code names.
 */
function values(declaration, owner) {
    const elements = declaration.parts.filter((part) => part.is('const_element', 'property_element'));
    const isPrivate = declaration.parts.some((part) => part.is('visibility_modifier') && part.text === 'private');
    const inherits = declaration.parent?.parent?.parts.some((part) => part.is('base_clause'));
    const isShared = declaration.is('const_declaration')
        ? inherits
        : elements.some((one) => one.child('default_value'));
    const acts = declaration.child('attributes') ||
        declaration.parts.some((part) => part.is('property_hook_list'));
    if (acts || annotationsOf(declaration).length > 0 || (isShared && !isPrivate))
        return [(0,effects/* effect */.QZ)(declaration)];
    const exposed = owner === '';
    return elements.map((element) => ({
        kind: 'binding',
        name: owner + nameOf(element),
        node: declaration,
        exposed,
    }));
}
function classUnits(node) {
    const name = nameOf(node);
    const parts = node.children.filter((child) => child.role !== 'body');
    const members = (node.child('body')?.parts ?? []).flatMap((member) => unitsAt(member, `${name}.`));
    // A parent can bring hooks with it, and nothing need name a class that the runner's configuration
    // does.
    const acts = parts.some((part) => part.is('base_clause', 'class_interface_clause', 'attribute_list'));
    return [{ kind: acts ? 'effect' : 'binding', name, node, parts }, ...members];
}
function unitsAt(node, owner) {
    if (node.is('namespace_use_declaration'))
        return imports(node);
    if (node.is('function_definition', 'method_declaration'))
        return [routine(node, owner)];
    if (node.is('const_declaration', 'property_declaration'))
        return values(node, owner);
    if (node.is(...classTypes))
        return classUnits(node);
    const isLayout = node.is('text', 'text_interpolation') && /^\s*(\?>)?\s*$/.test(node.text);
    return isLayout || node.is('php_tag', 'empty_statement') ? [] : [(0,effects/* effect */.QZ)(node)];
}
/**
 * `declare` and `namespace` do nothing themselves, but are part of the meaning of all that follows.
 */
function unitsOf(block, outer = []) {
    let context = outer;
    return block.parts.flatMap((node) => {
        const body = node.child('body');
        if (node.is('namespace_definition') && body)
            return unitsOf(body, [...context, ...node.parts.slice(0, -1)]);
        if (node.is('namespace_definition') ||
            (node.is('declare_statement') && node.parts.length === 1)) {
            context = [...context, node];
            return [];
        }
        return unitsAt(node, '').map((unit) => ({
            ...unit,
            parts: [...context, ...(unit.parts ?? [unit.node])],
        }));
    });
}
function calleeOf(node) {
    if (node.is('function_call_expression'))
        return node.child('function');
    if (!node.is(...methodCalls))
        return undefined;
    // In `Assert::same()` it is the receiver that says what the call is for.
    const receiver = node.child('scope') ?? node.child('object');
    return /assert|expect/i.test(receiver?.text ?? '') ? receiver : node.child('name');
}
const outlining = {
    spelling: spelling,
    unitsOf: (root) => unitsOf(root),
    signalsFailure: (node) => node.is('throw_expression'),
    calleeOf,
};

;// CONCATENATED MODULE: ./src/languages/php/respellings.ts
const respellings = [
    // __construct(public private(set) int $count)
    [/(?<=\b(?:public|protected)\s+)\w+\(set\)/g, ' '],
    [/(?<=\b(?:public|protected|private))\(set\)/g, ' '],
    [/\bfinal(?=\s+(?:public|protected|private)\s[^;{(=]*\$)/g, ' '],
    [/\(void\)/g, ' '],
    // clone($order, ['count' => 1])
    [/\bclone(?=\()/g, '_'],
];

;// CONCATENATED MODULE: ./src/languages/php/php.ts







const php = {
    grammars: { '.php': 'php' },
    respellings: respellings,
    ...mutating,
    ...structure,
    ...declaring,
    ...instrumenting,
    ...outlining,
    ...hiding,
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/languages/php/project.ts






const places = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())]);
const autoload = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([places, schemas/* record */.g1P(schemas/* string */.YjP(), places)])).catch({});
const manifest = schemas/* object */.Ikc({ autoload, 'autoload-dev': autoload });
/** The rules by which a composer.json finds classes. One that cannot be read has none. */
function autoloadRules(text = '{}') {
    try {
        return manifest.parse(JSON.parse(text));
    }
    catch {
        return { autoload: {}, 'autoload-dev': {} };
    }
}
/** The files and folders that the rules name. The project's own folder is `.`. */
function placesOf(rules) {
    const named = ['psr-4', 'psr-0', 'classmap', 'files'].flatMap((kind) => Object.values(rules[kind] ?? []).flat());
    return (0,collections/* unique */.Am)(named.map((place) => external_node_path_.posix.normalize(place).replace(/\/$/, '')));
}
function environment(root, _source, paths) {
    const manifests = [...paths].filter((path) => external_node_path_.posix.basename(path) === 'composer.json');
    return [
        (0,external_node_fs_.readFileSync)((0,locate/* ownFile */.P)('languages/php/own-vendor.sh'), 'utf8'),
        ...manifests.map((path) => `own_vendor ${(0,wording/* shellWord */.r7)(external_node_path_.posix.join(root, external_node_path_.posix.dirname(path)))}`),
        'export PATH="$PWD/vendor/bin:$PATH" XDEBUG_MODE=off',
    ].join('\n');
}

// EXTERNAL MODULE: ./src/languages/installed.ts
var installed = __webpack_require__(633);
;// CONCATENATED MODULE: ./src/languages/php/installed.ts

function installed_installed(machine) {
    return {
        programs: ['php', 'composer'],
        paths: ['/etc/php', '/etc/php.ini', '/etc/php.d'],
        env: {
            ...(0,installed/* variablesLike */.de)(machine, /^(PHP_INI_SCAN_DIR|APP_ENV)$/),
            COMPOSER_ALLOW_SUPERUSER: '1',
            COMPOSER_DISABLE_NETWORK: '1',
        },
    };
}

;// CONCATENATED MODULE: ./src/languages/php/setup.ts


/** Every Behat since 3.14 runs on it. */
const usualMinor = 3;
const install = 'composer install --no-interaction --no-progress';
/** What the official images can compile, with the Debian packages that each needs. */
const libraries = {
    bcmath: '',
    bz2: 'libbz2-dev',
    calendar: '',
    exif: '',
    gd: 'libpng-dev',
    gettext: '',
    gmp: 'libgmp-dev',
    intl: 'libicu-dev',
    mysqli: '',
    pcntl: '',
    pdo_mysql: '',
    pdo_pgsql: 'libpq-dev',
    pgsql: 'libpq-dev',
    soap: 'libxml2-dev',
    sockets: '',
    xsl: 'libxslt1-dev',
    zip: 'libzip-dev',
};
function phpVersion({ read }) {
    const manifest = read('composer.json') ?? '';
    const [, platform] = /"platform"\s*:\s*\{[^}]*"php"\s*:\s*"8\.(\d)/.exec(manifest) ?? [];
    const [, range = ''] = /"require"\s*:\s*\{[^}]*"php"\s*:\s*"([^"]*)/.exec(manifest) ?? [];
    const minors = [...range.matchAll(/(<?)=?\s*8\.(\d)/g)].flatMap(([, below, minor]) => below ? [] : Number(minor));
    const isClosed = /^[^>^]*$/.test(range) && /\d\.\d\.[\d*]/.test(range) && minors.length > 0;
    const least = minors.length > 0 ? Math.min(...minors) : 0;
    const most = isClosed ? Math.max(...minors) : Number(/<\s*8\.(\d)/.exec(range)?.[1] ?? 99) - 1;
    return `8.${platform ?? Math.max(least, Math.min(most, usualMinor))}`;
}
/** Without pcntl each run starts PHP anew. A database's driver is seldom among the requirements. */
function extensionsOf({ read }) {
    const manifests = `${read('composer.json')} ${read('composer.lock')}`;
    const required = [...manifests.matchAll(/"require(?:-dev)?"\s*:\s*\{[^}]*/g)].flatMap(([block]) => block.match(/(?<="ext-)\w+/g) ?? []);
    const drivers = /doctrine\/dbal|illuminate\/database|laravel\/framework/.test(manifests)
        ? ['pdo_mysql']
        : [];
    return (0,collections/* unique */.Am)(['pcntl', ...required, ...drivers]).filter((name) => Object.hasOwn(libraries, name));
}
function phpSetup(project) {
    const extensions = extensionsOf(project);
    const packages = (0,collections/* unique */.Am)([
        'git',
        'unzip',
        ...extensions.map((name) => libraries[name] ?? ''),
    ]).filter(Boolean);
    const composer = 'curl -fsSL https://getcomposer.org/installer | php -- ' +
        '--install-dir=/usr/local/bin --filename=composer';
    const setup = [
        // An image that has Composer was made for PHP projects, and may have no apt.
        'command -v composer >/dev/null || { apt-get update && apt-get install --yes ' +
            `${packages.join(' ')} && ${composer}; }`,
        `for name in ${extensions.join(' ')}; ` +
            'do php -m | grep -qix "$name" || docker-php-ext-install "$name" >/dev/null || true; done',
        install,
    ];
    return { image: `php:${phpVersion(project)}-cli`, setup: setup.join('\n') };
}
const phpToolchain = {
    steps: (project) => [
        {
            uses: 'shivammathur/setup-php@v2',
            with: {
                'php-version': phpVersion(project),
                extensions: extensionsOf(project).join(', '),
                coverage: 'none',
            },
        },
        { run: install },
    ],
    installed: installed_installed,
};

// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/frameworks/command-syntax.ts
const behaveCommand = {
    start: /(^|[ /])behave$/,
    tags: ['--tags', '-t'],
    tagStyle: 'repeated',
    configures: /^(-e|--exclude|--stage)$/,
    picks: /^(-[niD]|--(name|include|define))$/,
    idles: /^(-[dw]|--(dry-run|wip|steps-catalog))$/,
    others: /^(-[fo]|--(format|outfile|junit-directory))$/,
};
const pytestCommand = {
    start: /(^|[ /])py\.?test$/,
    tags: ['-m'],
    tagStyle: 'words',
    configures: /^(-c|--(deselect|ignore|ignore-glob|config-file))$/,
    picks: /^(-[ko]|--override-ini)$/,
    idles: /^--(co|collect-only)$/,
    others: /^(-p|--(cov|cov-config|rootdir|basetemp|junit-?xml|html|alluredir|cucumber-?json))$/,
};
const cucumberJsCommand = {
    start: /(^|[ /])cucumber[-.]js$/,
    tags: ['--tags', '-t'],
    tagStyle: 'words',
    configures: /^(-[pcril]|--(profile|config|require|require-module|import|loader|world-parameters))$/,
    picks: /^(-n|--name)$/,
    idles: /^(-d|--dry-run)$/,
    others: /^(-f|--format)$/,
};
const playwrightCommand = {
    start: /(^|[ /])playwright test$/,
    tags: ['--tags'],
    tagStyle: 'words',
    configures: /^(-c|--(config|project|grep-invert))$/,
    picks: /^(-g|--(grep|shard))$/,
    idles: /^--(list|ui|last-failed|only-changed)$/,
    others: /^(-j|--(reporter|output|workers|trace))$/,
};
const jestCommand = {
    start: /(^|[ /])jest(\.js)?$/,
    tags: ['--tags'],
    tagStyle: 'words',
    configures: /^(-c|--(config|selectProjects|ignoreProjects|testPathIgnorePatterns|testMatch|testRegex))$/,
    picks: /^(-t|--(testNamePattern|testPathPatterns?|shard))$/,
    idles: /^(-o|--(listTests|onlyChanged|showConfig|clearCache))$/,
    others: /^(-w|--(reporters|outputFile|maxWorkers|coverageDirectory))$/,
};
const vitestCommand = {
    start: /(^|[ /])vitest$/,
    tags: ['--tags-filter'],
    tagStyle: 'words',
    configures: /^(-[cr]|--(config|root|project|exclude|dir|mode))$/,
    picks: /^(-t|--(testNamePattern|shard))$/,
    idles: /^--changed$/,
    others: /^--(reporter|outputFile|environment|pool)$/,
};
const cucumberRubyCommand = {
    start: /(^|[ /])cucumber$/,
    tags: ['--tags', '-t'],
    tagStyle: 'repeated',
    orInWords: true,
    configures: /^(-[pre]|--(profile|require|exclude))$/,
    picks: /^(-n|--name)$/,
    idles: /^(-[dw]|--(dry-run|wip))$/,
    others: /^(-[fo]|--(format|out))$/,
};
const behatCommand = {
    start: /(^|[ /])behat$/,
    tags: ['--tags'],
    tagStyle: 'symbols',
    configures: /^(-[pc]|--(profile|config))$/,
    picks: /^(-s|--(suite|name|role))$/,
    idles: /^--dry-run$/,
    others: /^(-[fo]|--(format|out))$/,
};
const cucumberJvmCommand = {
    start: /(^|[ /])(mvn|gradle)w?$/,
    goal: /(^|[ :])(\w*[tT]est|verify|install|package|check|build|cucumber)( |$)/,
    tags: ['-Dcucumber.filter.tags', '--tags'],
    tagStyle: 'words',
    configures: /^-D(cucumber\.glue|excludedGroups)$/,
    picks: /^-D(cucumber\.(features|filter\.name)|(it\.)?test|groups)$/,
    idles: /^-D(skipTests|skipITs|maven\.test\.skip)(=true)?$/,
    others: /^(-[fpsx]|-pl|--(file|projects|settings|glue))$/,
};
const godogCommand = {
    start: /(^|[ /])(go test|gotestsum)$/,
    tags: ['--godog.tags', '-godog.tags'],
    tagStyle: 'symbols',
    configures: /^--?(test\.)?skip$/,
    picks: /^--?(test\.)?run$/,
    idles: /^--?(test\.)?short$/,
    others: /^--?(o|tags|coverpkg|coverprofile)$/,
};

// EXTERNAL MODULE: ./src/frameworks/layout.ts
var layout = __webpack_require__(7255);
;// CONCATENATED MODULE: ./src/frameworks/behat/conventions.ts






const configName = /^(.*[.-])?behat([._-].*)?\.(ya?ml|php)(\.dist)?$/;
const usesBehat = /\bBehat\\((Step|Hook|Transformation)\\|\w+\\Context\\(\w*Context\b|\{))/;
const stepAnnotation = /^[ \t]*\/?\*+[ \t]*@(Given|When|Then|Transform|(Before|After)(Suite|Feature|Scenario|Step))\b/;
const glue = (0,pattern/* patternWith */.L)('m') `${usesBehat}|${stepAnnotation}`;
const holds = (folder, path) => folder === '.' || `${path}/`.startsWith(`${folder}/`);
/** Configuration files, and the ones that they import. */
function configFiles({ paths, read }) {
    const known = new Set(paths);
    const found = new Set(paths.filter((path) => configName.test(path.replace(/^config\//, ''))));
    for (const file of found) {
        for (const [name] of read(file)?.matchAll(/[\w./-]+\.(ya?ml|php)(\.dist)?\b/g) ?? []) {
            const places = [external_node_path_.posix.join('.', name), external_node_path_.posix.join(external_node_path_.posix.dirname(file), name)];
            // Such a file also names the application's own bootstrap, which configures nothing of
            // Behat's.
            const isImported = (path) => /^default:|^imports:|\bBehat\\Config\\/m.test(read(path) ?? '');
            for (const path of places)
                if (known.has(path) && (/behat/i.test(path) || isImported(path)))
                    found.add(path);
        }
    }
    return [...found];
}
/** A folder named `Behat` among the source holds page objects and helpers beside its contexts. */
function behatFolders({ paths, read }, source) {
    const code = paths.filter((path) => path.endsWith('.php') && source.some((place) => holds(place, path)));
    const folders = code.flatMap((path) => {
        const [, folder] = /^((?:.*?\/)??Behat)\//.exec(path) ?? [];
        return folder && glue.test(read(path) ?? '') ? [folder] : [];
    });
    return (0,collections/* unique */.Am)(folders).filter((folder) => !code.every((path) => holds(folder, path)));
}
function conventions(project) {
    const rules = autoloadRules(project.read('composer.json'));
    const hasCode = (place) => project.paths.some((path) => path.endsWith('.php') && holds(place, path));
    const named = (0,collections/* unique */.Am)([...placesOf(rules.autoload), 'src']).filter(hasCode);
    const source = named.length > 0 ? named : ['.'];
    const forTests = placesOf(rules['autoload-dev']).filter((place) => !source.some((other) => holds(place, other)));
    return {
        source: [
            ...(source.includes('.')
                ? ['**/*.php', '!.*', '!{config,var}/**', ...layout/* notSource */.v4]
                : source.map(layout/* literalGlob */.Iq)),
            '!**/vendor/**',
            '!**/*.blade.php',
        ],
        tests: [
            ...(0,layout/* testFolders */.yr)(project),
            ...[...forTests, ...configFiles(project), ...behatFolders(project, source)].map(layout/* literalGlob */.Iq),
            '**/Tests/**',
            '{.env.test*,config/*_test.*}',
        ],
        ...phpSetup(project),
        'runner-args': '',
        build: '',
        env: [],
    };
}

;// CONCATENATED MODULE: ./src/frameworks/behat/behat.ts







function configIn(name, text) {
    if (name !== 'composer.json')
        return configName.test(name) ? text() : undefined;
    // These rules decide which test code is loaded, and can put a class of its own in the place of
    // the source's.
    const rules = autoloadRules(text())['autoload-dev'];
    return Object.keys(rules).length > 0 ? JSON.stringify(rules) : undefined;
}
const behat = {
    language: php,
    loading: loading_loading,
    command: behatCommand,
    isUsedBy: ({ paths, read }) => Boolean(read('composer.json')?.includes('"behat/behat"')) ||
        (paths.some(scenario/* isFeature */.lQ) &&
            paths.some((path) => configName.test(path) || /^features\/bootstrap\/.*\.php$/.test(path))),
    conventions: conventions,
    glue: glue,
    configIn,
    nestedSteps: [],
    commandFor: ({ file, line }, args) => ['vendor/bin/behat', ...args, `${file}:${line}`],
    toolchain: phpToolchain,
    installHint: "Install the project's dependencies with Composer, Behat among them, " +
        'and put PHP 8 on your PATH.',
    dependencyFolders: ['vendor'],
    cacheFolders: [],
    probeFiles: [
        'frameworks/behat/killgate-behat.sh',
        'frameworks/behat/killgate-behat.php',
        'frameworks/behat/killgate-behat-extension.php',
        'frameworks/behat/killgate-behat-features.php',
        'frameworks/behat/killgate-behat-watch.php',
        'languages/php/killgate-server.php',
        'languages/php/killgate-processes.php',
        'languages/php/killgate-reporter.php',
        'languages/php/killgate.ini',
    ],
    interpreter: 'sh',
    environment: environment,
};

;// CONCATENATED MODULE: ./src/languages/python/loading.ts



function modulesIn(text) {
    const namesIn = (list) => (0,loading/* captures */.Ms)(list.replace(/#.*|\bas\s+\w+/g, ''), /([\w.]+)/g);
    const members = [...text.matchAll(/^[ \t]*from\s+([\w.]+)\s+import\s*(\([^)]*|.*)/gm)].flatMap(([, module = '', list = '']) => [
        module,
        ...namesIn(list).map((name) => module.replace(/(?<!\.)$/, '.') + name),
    ]);
    const lists = (0,loading/* captures */.Ms)(text, /(?:^[ \t]*import\s|\bpytest_plugins\s*=\s*|\s-p\s+)([[(][^\])]*|.*)/gm);
    return [
        ...members,
        ...lists.flatMap(namesIn),
        ...(0,loading/* captures */.Ms)(text, /import_module\(\s*["']([\w.]+)/g),
    ];
}
function filesOf(module, importer, index) {
    const dots = module.search(/[^.]|$/);
    const stem = module.slice(dots).replaceAll('.', '/');
    const endings = [`${stem}.py`, external_node_path_.posix.join(stem, '__init__.py')];
    if (dots > 0)
        return endings
            .map((ending) => external_node_path_.posix.join(importer, '../'.repeat(dots), ending))
            .filter(index.has);
    // `import json` does not mean `shop/json.py`, unless the importer lies beside it.
    const isRoot = (folder) => !index.has(`${folder}__init__.py`) || importer.startsWith(folder);
    const found = endings.flatMap((ending) => index.endingWith(ending).filter((path) => isRoot(path.slice(0, -ending.length))));
    return (0,loading/* nearest */.pA)(found, importer);
}
/** Importing `a.b` runs `a` first. */
function withPackages(module) {
    return [...module.matchAll(/\w(?=\.|$)|\.$/g)].map(({ index }) => module.slice(0, index + 1));
}
const testModule = (0,pattern/* pattern */.T) `
  (pytest|unittest|mock|nose|hamcrest|assertpy|sure|expects
  |freezegun|requests_mock|approvaltests|\w+\.test(ing|client)?)`;
const python_loading_loading = {
    importsOf: (path, index) => [...new Set(modulesIn(index.text(path)).flatMap(withPackages))].flatMap((module) => filesOf(module, path, index)),
    testLibrary: (0,pattern/* patternWith */.L)('m') `^(from|import)\s+${testModule}\b|^class \w+\(factory\.`,
    functionStart: /^\s*(async\s+)?def\s/,
};

;// CONCATENATED MODULE: ./src/languages/python/project.ts



const hasVenv = '[ -d "$folder/.venv" ] || [ -d "$folder/venv" ]';
/** A workspace keeps its one environment in a folder above its members. */
const useProjectsVenv = (root) => `folder=$PWD
while [ -z "$VIRTUAL_ENV" ] && [ "\${#folder}" -ge ${root.length} ]; do
  if ${hasVenv}; then PATH="$folder/.venv/bin:$folder/venv/bin:$PATH" && break; fi
  folder=\${folder%/*}
done`;
const unitTests = '**/{test_*,*_test,conftest}.py';
function conventionalSource(paths, leftOut) {
    // Django's settings and entry points rule nothing that a scenario checks.
    const isDjango = paths.some((path) => /(^|\/)manage\.py$/.test(path));
    const wiring = isDjango
        ? ['!**/{manage,settings,wsgi,asgi}.py', '!**/{settings,migrations}/**']
        : [];
    return paths.some((path) => /^src\/.*\.py$/.test(path))
        ? ['src/**/*.py', ...wiring]
        : ['**/*.py', '!{setup,noxfile}.py', '!**/migrations/**', ...wiring, ...leftOut];
}
/** The sections of an INI or TOML file that match, or undefined if none does. */
function sectionsOf(text, pattern) {
    const own = text.split(/^(?=\[)/m).filter((section) => pattern.test(section));
    return own.length > 0 ? own.map((section) => section.trim()).join('\n') : undefined;
}
/** The folders from which source is imported: `src`, or the parent of a top-level package. */
function importRoots(source, paths) {
    const isPackage = (folder) => folder !== '.' && paths.has(`${folder}/__init__.py`);
    return (0,collections/* unique */.Am)(source.flatMap((path) => {
        const [, src] = /^((?:.*?\/)?src)\//.exec(path) ?? [];
        if (src && !isPackage(src))
            return [src];
        let folder = external_node_path_.posix.dirname(path);
        if (!isPackage(folder))
            return [];
        while (isPackage(folder))
            folder = external_node_path_.posix.dirname(folder);
        return [folder];
    }));
}
/**
 * An installed or editable copy of the project would hide every mutant, so the mutated one comes
 * first.
 */
function project_environment(root, source, paths) {
    const roots = importRoots(source, paths).map((folder) => external_node_path_.posix.join(root, folder));
    return [
        useProjectsVenv(root),
        ...(roots.length > 0
            ? [`export PYTHONPATH=${(0,wording/* shellWord */.r7)(roots.join(':'))}"\${PYTHONPATH:+:$PYTHONPATH}"`]
            : []),
        `export PYTHONHASHSEED="\${PYTHONHASHSEED:-0}"`,
        'unset PYTHONDONTWRITEBYTECODE',
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/languages/python/mutating.ts

const mutating_swaps = {
    ...languages_sites/* commonSwaps */.sp,
    NegateConditional: {
        ...languages_sites/* commonSwaps */.sp.NegateConditional,
        is: 'is not',
        'is not': 'is',
        in: 'not in',
        'not in': 'in',
    },
    LogicalConnector: { and: 'or', or: 'and' },
};
/**
 * Swapping their arguments either changes nothing or is a type error, whatever the fixture holds.
 */
const mutating_unswappable = /^(min|max|isinstance|issubclass|cast|super|getattr|setattr|hasattr|zip|map|filter)$/;
function isDocstring(node) {
    const isPlainString = (part) => part.is('string', 'concatenated_string') && !/^f|^rf/i.test(part.text);
    return node.is('expression_statement') && node.parts.every(isPlainString);
}
function isTypeCheckingBlock(node) {
    const condition = node.is('if_statement') && !node.child('alternative') ? node.child('condition') : undefined;
    return /^(\w+\.)?TYPE_CHECKING$/.test(condition?.text ?? '');
}
function mutating_sitesAt(node) {
    switch (node.type) {
        case 'comparison_operator':
        case 'binary_operator':
        case 'boolean_operator':
            return (0,languages_sites/* swapTokens */.ae)(node, mutating_swaps);
        case 'augmented_assignment':
            return node.child('right')?.is('integer', 'float')
                ? (0,languages_sites/* swapTokens */.ae)(node, { Increment: { '+=': '-=', '-=': '+=' } })
                : [];
        case 'true':
            return [(0,languages_sites/* replace */.HC)(node, 'TrueValue', 'False')];
        case 'false':
            return [(0,languages_sites/* replace */.HC)(node, 'FalseValue', 'True')];
        case 'return_statement':
            return node.parts.every((value) => value.is('none'))
                ? []
                : [(0,languages_sites/* replace */.HC)(node, 'ReturnValue', 'return None')];
        case 'expression_statement':
            return mutating_removal(node);
        case 'not_operator':
            return (0,languages_sites/* swapTokens */.ae)(node, { RemoveNegation: { not: ' ' } });
        case 'integer':
            return (0,languages_sites/* nextInteger */._l)(node);
        case 'string':
        case 'concatenated_string':
            return mutating_otherString(node);
        case 'if_statement':
        case 'elif_clause':
            return (0,languages_sites/* forceCondition */.hk)(node.child('condition'), 'True', 'False');
        case 'conditional_expression':
            return (0,languages_sites/* forceCondition */.hk)(node.parts[1], 'True', 'False');
        case 'argument_list':
            return node.parent?.is('call') && !mutating_unswappable.test(node.parent.child('function')?.text ?? '')
                ? (0,languages_sites/* swapArguments */.s8)(node, (part) => part.is('identifier', 'attribute', 'subscript') && part.text !== 'self')
                : [];
        default:
            return [];
    }
}
function mutating_removal(statement) {
    const [expression, ...others] = statement.parts;
    if (!expression || others.length > 0)
        return [];
    if (expression.is('call'))
        return [(0,languages_sites/* replace */.HC)(statement, 'MethodCallRemoval', 'pass')];
    return mutating_isReassignment(expression) ? [(0,languages_sites/* replace */.HC)(statement, 'RemoveAssignment', 'pass')] : [];
}
/** Removing the first assignment of a local only raises NameError, which any scenario catches. */
function mutating_isReassignment(expression) {
    const routine = expression.ancestor('function_definition', 'class_definition');
    const target = expression.child('left');
    if (!routine?.is('function_definition') || !target || !expression.child('right'))
        return false;
    if (expression.is('augmented_assignment'))
        return true;
    if (!expression.is('assignment'))
        return false;
    if (!target.is('identifier'))
        return target.is('attribute', 'subscript');
    const bindsEarlier = (node) => node.isName &&
        node.start < target.start &&
        node.text === target.text &&
        (node.ancestor('parameters') !== undefined ||
            node.parent?.parent?.parent === routine.child('body') ||
            false);
    return routine.has(bindsEarlier);
}
function mutating_otherString(node) {
    if (node.parent?.is('concatenated_string') ||
        node.role === 'key' ||
        node.ancestor('interpolation'))
        return [];
    const prefix = /^r?b/i.test(node.text) ? 'b' : '';
    const empty = !node.has((part) => part.is('string_content', 'interpolation'));
    return [(0,languages_sites/* replace */.HC)(node, 'StringLiteral', empty ? `${prefix}"mutant"` : `${prefix}""`)];
}
function mutating_isNoise(node) {
    if (node.is('assert_statement') || isTypeCheckingBlock(node))
        return true;
    if (node.is('if_statement'))
        return node.child('condition')?.text.startsWith('__name__') ?? false;
    if (node.is('assignment') && /^__\w+__$/.test(node.child('left')?.text ?? ''))
        return true;
    const call = node.is('expression_statement') ? node.parts[0] : node;
    if (call?.is('call')) {
        const callee = call.child('function')?.text ?? '';
        return languages_sites/* loggingCall */.Wj.test(callee) || /(^|\.)(getLogger|TypeVar|NewType)$/.test(callee);
    }
    const isCast = node.parent?.is('argument_list') &&
        /(^|\.)cast$/.test(node.parent.parent?.child('function')?.text ?? '');
    return Boolean(isCast) && node.parent?.parts[0] === node;
}
const mutating_mutating = {
    sitesAt: mutating_sitesAt,
    isInert: (node) => node.is('type', 'case_pattern') || isDocstring(node),
    isNoise: mutating_isNoise,
    paperPragma: /#\s*pragma:\s*no cover/,
};

;// CONCATENATED MODULE: ./src/languages/python/structure.ts
function structure_scopeAt(node) {
    const body = node.child('body');
    if (body && node.is('function_definition'))
        return { kind: 'function', name: structure_nameOf(node), body, block: true };
    if (body && node.is('lambda'))
        return { kind: 'function', name: '', body, block: false };
    if (!node.is('assignment') || node.ancestor('function_definition'))
        return undefined;
    const target = node.child('left');
    const value = node.child('right');
    if (!target?.is('identifier') || !value || value.is('assignment'))
        return undefined;
    // A class's other attributes are mostly declarations, such as a model's fields, rather than
    // values.
    if (node.ancestor('class_definition') && target.text !== target.text.toUpperCase())
        return undefined;
    return { kind: 'constant', name: target.text, body: value, block: false };
}
function structure_nameOf(definition) {
    return definition.child('name')?.text ?? '';
}
const structure_structure = {
    scopeAt: structure_scopeAt,
    namespaceAt: (node) => (node.is('class_definition') ? structure_nameOf(node) : undefined),
    isStatement: (node) => node.is('elif_clause') ||
        (node.named && !node.isComment && !node.is('case_clause') && node.parent?.type === 'block'),
    isPublic: (name) => !/^_(?!_\w+__$)/.test(name),
};

;// CONCATENATED MODULE: ./src/languages/python/declaring.ts




const plainDecorator = (0,pattern/* pattern */.T) `
  ^@\s*(\w+\.)*
  (staticmethod|classmethod|\w*property|[gs]etter|deleter|abstractmethod|overload|override|final
  |wraps|\w*contextmanager|dataclass|(lru_)?cache|runtime_checkable|total_ordering)\b(?!\.)`;
/** `..shop.rules` is `../shop/rules`. */
function pathOf(module) {
    const dots = module.length - module.replace(/^\.+/, '').length;
    const start = dots === 0 ? '' : `./${'../'.repeat(dots - 1)}`;
    return start + module.slice(dots).replaceAll('.', '/');
}
function aliases(statement) {
    const module = statement.child('module_name')?.text;
    const guard = statement.ancestor('if_statement');
    return statement.parts
        .filter((part) => part.role === 'name')
        .map((part) => {
        const name = (part.child('name') ?? part).text;
        const from = module === undefined ? { module: pathOf(name) } : { module: pathOf(module), name };
        const names = [part.child('alias')?.text ?? name];
        return guard && isTypeCheckingBlock(guard)
            ? { kind: 'alias', names }
            : { kind: 'alias', names, from };
    });
}
/** The names that `a = b, c = value` binds. Undefined if it assigns to anything else. */
function boundBy(assignment) {
    const target = assignment?.is('assignment') ? assignment.child('left') : undefined;
    if (!target || target.has((part) => part.is('attribute', 'subscript')))
        return undefined;
    return [...target.names(), ...(boundBy(assignment?.child('right')) ?? [])];
}
function declaring_declaredAt(node) {
    if (!node.parent?.is('module', 'block') ||
        node.isComment ||
        isDocstring(node) ||
        node.is('delete_statement'))
        return [];
    const definition = node.child('definition') ?? node;
    if (definition.is('function_definition'))
        return [{ kind: 'function', names: [structure_nameOf(definition)] }];
    if (definition.is('class_definition'))
        return [{ kind: 'class', names: [structure_nameOf(definition)] }];
    if (node.is('import_statement', 'import_from_statement'))
        return aliases(node);
    if (node.is('type_alias_statement'))
        return [{ kind: 'value', names: [...node.parts[0].names()] }];
    const names = boundBy(node.parts[0]);
    if (names)
        return [{ kind: 'value', names }];
    return [{ kind: node.has((part) => part.is('block')) ? 'block' : 'effect', names: [] }];
}
function declaring_isDecorator(node) {
    return node.is('decorator') && !plainDecorator.test(node.text);
}
/** An argument such as `ge=1`, in a decorator, a signature or the fields of a class. */
function isOption(node) {
    if (!node.is('keyword_argument') || languages_sites/* documentation */.TH.test(structure_nameOf(node)))
        return false;
    // To remove `null=False` is mostly to change nothing, and the literal has a mutant of its own.
    if (node.child('value')?.is('true', 'false', 'none'))
        return false;
    const holder = node.ancestor('decorator', 'parameters', 'type', 'lambda', 'function_definition', 'class_definition');
    return holder !== undefined && !holder.is('lambda', 'function_definition');
}
/**
 * Only calls in an annotation hold values, as in `Annotated[int, Field(ge=1)]`. Its other strings
 * name types.
 */
function annotationSites(annotation) {
    const sitesAt = (node) => [
        ...mutating_mutating.sitesAt(node).filter(languages_sites/* isLiteral */.c$),
        ...optionSites(node),
    ];
    const isInCall = ({ node }) => (node.ancestor('argument_list')?.start ?? -1) > annotation.start;
    const documents = (node) => node.is('keyword_argument') && languages_sites/* documentation */.TH.test(structure_nameOf(node));
    return (0,languages_sites/* sitesWithin */.SW)(annotation, sitesAt, documents).filter(isInCall);
}
function optionSites(node) {
    return isOption(node) ? [(0,languages_sites/* removeItem */.Ai)(node, 'RemoveAssignment')] : [];
}
function ruleSitesAt(node) {
    if (node.is('type'))
        return annotationSites(node);
    return declaring_isDecorator(node) ? [(0,languages_sites/* replace */.HC)(node, 'MethodCallRemoval', '')] : optionSites(node);
}
function switchedAround({ node, operator }) {
    if (node.is('decorator') || operator === 'Increment')
        return undefined;
    if (node.is('keyword_argument'))
        return node.parent?.parent?.is('call') ? node.parent.parent : undefined;
    return node.named && operator !== 'SwapArguments' ? node : node.parent;
}
const declaring_declaring = {
    declaredAt: declaring_declaredAt,
    isDecorator: declaring_isDecorator,
    ruleSitesAt,
    switchedAround,
    stepRunners: ['execute_steps'],
};

;// CONCATENATED MODULE: ./src/languages/python/hiding.ts


function hide({ body }, message) {
    const first = body.parts[0];
    const documented = isDocstring(first);
    // Comments above the first statement lie outside the block, and go with it.
    const kept = documented
        ? first
        : body.parent?.children.findLast((child) => child.is(':'));
    const gap = first.lead.trim() === '' ? `\n${first.lead}` : documented ? '; ' : ' ';
    return [
        {
            start: kept.end,
            end: body.end,
            replacement: `${gap}raise NotImplementedError("${message}")`,
        },
    ];
}
function mend(root) {
    return root
        .all((node) => node.is('class_definition', 'function_definition') && !node.child('body')?.parts.length)
        .map((empty) => (0,syntax_text/* insert */.Yr)(empty.children.find((child) => child.is(':')).end, ' pass'));
}
const hiding_hiding = { hide, mend };

;// CONCATENATED MODULE: ./src/languages/python/instrumenting.ts



const instrumenting_runtime = '_killgate';
function isCompound(statement) {
    // One that the grammar cannot read is a single name to it.
    const isUnread = statement.parts.some((part) => part.isName && part.text.includes(':'));
    return (isUnread ||
        statement.is('decorated_definition') ||
        statement.children.some((child) => child.is('block')));
}
/** Docstrings and `from __future__` must stay first. */
function firstStatement(block) {
    return block.parts.find((part) => !isDocstring(part) && !part.is('future_import_statement'));
}
function before(statement, code) {
    return (0,syntax_text/* insert */.Yr)(statement.start, isCompound(statement) ? `${code}\n${statement.lead}` : `${code}; `);
}
function instrumenting_beforeExpression(expression, call) {
    return [(0,syntax_text/* insert */.Yr)(expression.start, `(${instrumenting_runtime}.${call} or (`), (0,syntax_text/* insert */.Yr)(expression.end, '))')];
}
function instrumenting_prologue(root, folder, call) {
    const first = firstStatement(root);
    const sys = '__import__("sys")';
    const addToPath = `${sys}.path.append(${JSON.stringify(folder)})`;
    const find = `"killgate_runtime" in ${sys}.modules or ${addToPath}`;
    const code = [
        find,
        `import killgate_runtime as ${instrumenting_runtime}`,
        ...(call ? [`${instrumenting_runtime}.${call}`] : []),
    ].join('; ');
    return first ? [before(first, code)] : [];
}
function instrumenting_onEntry(scope, call) {
    if (!scope.block)
        return instrumenting_beforeExpression(scope.body, call);
    const first = firstStatement(scope.body);
    if (first)
        return [before(first, `${instrumenting_runtime}.${call}`)];
    // A helper that is gutted down to its docstring must still show who calls it.
    return scope.body.parts
        .slice(-1)
        .map((docstring) => (0,syntax_text/* insert */.Yr)(docstring.end, `; ${instrumenting_runtime}.${call}`));
}
function switchExpression(body, variants, text) {
    const copy = (variant) => variant.replacement === 'pass' ? 'None' : (0,syntax_text/* applyEdits */.ct)(text, [variant], body.start, body.end);
    const choices = variants.map((variant) => `(${copy(variant)}) if ${instrumenting_runtime}.active == ${variant.number} else `);
    return [(0,syntax_text/* insert */.Yr)(body.start, `(${choices.join('')}(`), (0,syntax_text/* insert */.Yr)(body.end, '))')];
}
function switchBlock(body, variants, guards, text) {
    const first = firstStatement(body);
    const onOwnLine = first.lead.trim() === '';
    const indent = onOwnLine ? first.lead : `${first.indent}\t`;
    // A name may not be declared global after its first use, so each declaration moves above the
    // copies.
    const declarations = body.all((node) => node.is('global_statement', 'nonlocal_statement') &&
        node.ancestor('function_definition') === body.parent);
    const undeclare = declarations.map(({ start, end }) => ({ start, end, replacement: 'pass' }));
    const strings = body.all((node) => node.is('string') && node.text.includes('\n'));
    const deeper = Array.from(text.slice(first.start, body.end).matchAll(/\n/g), (match) => first.start + match.index + 1)
        .filter((offset) => !strings.some((string) => string.start < offset && offset < string.end))
        .filter((offset) => text.startsWith(indent, offset))
        .map((offset) => (0,syntax_text/* insert */.Yr)(offset + indent.length, '  '));
    const copies = variants.flatMap((variant) => {
        const copy = (0,languages_copies/* copyWith */.O)(variant, [...deeper, ...undeclare, ...guards], text, first.start, body.end);
        return [` if ${instrumenting_runtime}.active == ${variant.number}:`, `  ${copy}`, '  return'];
    });
    const numbers = variants.map((variant) => variant.number);
    const lines = [
        ...declarations.map((declaration) => declaration.text),
        `if ${Math.min(...numbers)} <= ${instrumenting_runtime}.active <= ${Math.max(...numbers)}:`,
        ...copies,
    ];
    const opening = onOwnLine ? '' : `\n${indent}`;
    return [
        (0,syntax_text/* insert */.Yr)(first.start, opening + lines.map((line) => `${line}\n${indent}`).join('')),
        ...undeclare,
    ];
}
const instrumenting_instrumenting = {
    runtime: 'languages/python/killgate_runtime.py',
    followsSwitch: true,
    prologue: instrumenting_prologue,
    onEntry: instrumenting_onEntry,
    beforeStatement: (statement, call) => statement.is('elif_clause')
        ? instrumenting_beforeExpression(statement.child('condition'), call)
        : [before(statement, `${instrumenting_runtime}.${call}`)],
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `) and (${instrumenting_runtime}.${whenTrue} or True) or ${instrumenting_runtime}.${whenFalse})`),
    ],
    guardLoop: (node) => node.is('while_statement') ? instrumenting_beforeExpression(node.child('condition'), 'tick()') : [],
    // Without its only `yield` a function is no longer a generator, which a copy inside it cannot
    // show.
    canSwitch: (site) => !site.node.has((node) => node.is('yield')),
    switchBody: (scope, variants, guards, text) => scope.block
        ? switchBlock(scope.body, variants, guards, text)
        : switchExpression(scope.body, variants, text),
};

;// CONCATENATED MODULE: ./src/languages/python/outlining.ts




const stepDecorator = /^@\s*(\w+\.)?(given|when|then|step)\s*\(/i;
const harmlessDecorator = /^@\s*(\w+\.)?(staticmethod|classmethod|property|setter|contextmanager|fixture)\s*$/;
const harmlessCall = /^(os\.path\.\w+|re\.compile|(pathlib\.)?Path|dict|list|set|frozenset|tuple|Decimal)$/;
const makesPattern = /(^|\.)(parse|cfparse|re|string|format)$/;
const otherEncoding = /^#.*coding[:=]\s*(?!utf[-_]?8|\s)/i;
function outlining_spelling(node, print) {
    if (node.is('line_continuation') || isDocstring(node) || isTypeCheckingBlock(node))
        return '';
    const without = (...types) => node.children.filter((child) => !child.is(...types));
    switch (node.type) {
        case 'string':
        case 'concatenated_string':
            return outlining_stringValue(node, print);
        case 'format_specifier':
            return node.text;
        case 'subscript':
            return (0,fingerprint/* printAs */.e2)(node.children.some((child) => child.is(',')) ? 'tuple_subscript' : node.type, node.children, print);
        case 'integer':
        case 'float':
            return node.text.toLowerCase();
        case 'tuple':
        case 'expression_list':
        case 'tuple_pattern':
        case 'pattern_list':
            return (0,fingerprint/* printAs */.e2)('tuple', node.children, print);
        case 'typed_parameter':
            return without('type', ':').map(print).join('');
        case 'typed_default_parameter':
            return (0,fingerprint/* printAs */.e2)('default_parameter', without('type', ':'), print);
        case 'function_definition':
            return (0,fingerprint/* printAs */.e2)(node.type, without('type', '->'), print);
        case 'assignment':
            // In a class an annotation can declare a field.
            if (node.ancestor('class_definition', 'function_definition')?.is('class_definition'))
                return undefined;
            return (0,fingerprint/* printAs */.e2)(node.type, without('type', ':'), print);
        default:
            return undefined;
    }
}
function distinction(node, print) {
    if (node.is('tuple_pattern') && !node.children.some((child) => child.is(',')))
        return node.parts.map(print).join();
    const annotation = node.child('type') ?? node.child('return_type');
    const runs = isDocstring(node) ? !isIdle(node) : !isPure(annotation);
    return runs ? (0,fingerprint/* printAs */.e2)(node.type, node.children, print) : undefined;
}
/** A field in `"a" f"{b()}"` runs, although the statement starts like a doc string. */
function isIdle(statement) {
    return isDocstring(statement)
        ? !statement.has((part) => part.is('interpolation'))
        : isTypeCheckingBlock(statement);
}
function outlining_stringValue(node, print) {
    const pieces = (node.is('string') ? [node] : node.parts).flatMap((string) => {
        const raw = /^[bf]?r/i.test(string.text);
        return string.parts.map((part) => {
            if (part.is('interpolation'))
                return `\0${print(part)}\0`;
            if (!part.is('string_content'))
                return '';
            const content = part.text.replaceAll('\r\n', '\n');
            return raw
                ? content.replaceAll('\\', '\\\\')
                : content.replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all);
        });
    });
    return `${/^r?b/i.test(node.text) ? 'b' : ''}${JSON.stringify(pieces.join(''))}`;
}
function outlining_calleeOf(node) {
    return node.is('call') ? node.child('function') : undefined;
}
/**
 * Whether evaluating it does nothing but make a value. The lambdas inside it are not run by that.
 */
function isPure(node, isHarmless = (callee) => harmlessCall.test(callee)) {
    if (!node)
        return true;
    if (node.is('lambda'))
        return isPure(node.child('parameters'));
    const callee = outlining_calleeOf(node);
    const acts = callee ? !isHarmless(callee.text) : node.is('named_expression');
    return !acts && node.parts.every((part) => isPure(part, isHarmless));
}
function functionUnits(node, definition, owner, areHarmless) {
    const decorators = node.parts.filter((part) => part.is('decorator'));
    const patterns = decorators.filter(({ text }) => stepDecorator.test(text));
    const others = decorators.flatMap((one) => patterns.includes(one) || harmlessDecorator.test(one.text) ? [] : one.text);
    const isHeadingPure = isPure(definition.child('parameters')) && isPure(definition.child('return_type'));
    if (!isHeadingPure || (others.length > 0 && !areHarmless(others)))
        return [{ kind: 'effect', name: owner, node }];
    const yields = definition.has((part) => part.is('yield') && part.ancestor('function_definition') === definition);
    const lazy = yields || definition.text.startsWith('async');
    const manner = decorators.map(({ text }) => text).join();
    const acting = patterns
        .flatMap((decorator) => decorator.parts[0]?.child('arguments') ?? [])
        .filter((list) => !isPure(list, (callee) => harmlessCall.test(callee) || makesPattern.test(callee)));
    const kind = patterns.length > 0 ? 'step' : 'function';
    return [...(0,effects/* effectOf */.$x)(node, acting), { kind, name: owner + structure_nameOf(definition), node, manner, lazy }];
}
function outlining_classUnits(node, definition, areHarmless) {
    const name = structure_nameOf(definition);
    const members = (definition.child('body')?.parts ?? []).flatMap((member) => outlining_unitsAt(member, `${name}.`, areHarmless));
    const heading = [
        ...node.parts.filter((part) => part.is('decorator')),
        ...definition.parts.filter((part) => !part.is('block')),
    ];
    // Whoever is handed an instance can read its attributes, and their order is that of a data
    // class's arguments.
    const attributes = members.flatMap((unit) => unit.kind === 'binding' && !unit.parts ? unit.node : []);
    const kind = heading.every((part) => isPure(part)) ? 'binding' : 'effect';
    return [
        { kind, name, node, parts: [...heading, ...attributes], exposed: attributes.length > 0 },
        ...members,
    ];
}
function outlining_unitsAt(node, owner, areHarmless) {
    if (isIdle(node) || node.is('pass_statement', 'future_import_statement'))
        return [];
    const definition = node.child('definition') ?? node;
    if (definition.is('function_definition'))
        return functionUnits(node, definition, owner, areHarmless);
    if (definition.is('class_definition'))
        return outlining_classUnits(node, definition, areHarmless);
    if (node.is('import_statement', 'import_from_statement') &&
        !node.parts.some((part) => part.is('wildcard_import'))) {
        const module = node.child('module_name');
        return node.parts
            .filter((part) => part.role === 'name')
            .map((part) => ({
            kind: 'binding',
            name: (part.child('alias') ?? part.parts[0] ?? part).text,
            node,
            parts: module ? [module, part] : [part],
            from: `${module?.text ?? ''}.${(part.child('name') ?? part).text}`,
        }));
    }
    const assignment = node.is('expression_statement') ? node.parts[0] : undefined;
    const target = assignment?.is('assignment') ? assignment.child('left') : undefined;
    if (!target?.is('identifier') || !isPure(node) || assignment?.child('right')?.is('assignment')) {
        return [{ kind: 'effect', name: owner, node }];
    }
    return [{ kind: 'binding', name: owner + target.text, node, exposed: owner === '' }];
}
/**
 * Blocks for type checkers are passed over, which is safe only while their flag is the standard
 * one.
 */
function wakesTypeChecking({ name, from = '' }) {
    return /(^|\.)TYPE_CHECKING$/.test(name) && !/^typing(_extensions)?\.TYPE_CHECKING$/.test(from);
}
function unitsWith(root, areHarmless) {
    // In UTF-7 and its like, what reads as a comment can hold code.
    const encodings = root.children
        .slice(0, 2)
        .filter((node) => node.isComment && otherEncoding.test(node.text));
    const units = root.parts.flatMap((node) => outlining_unitsAt(node, '', areHarmless));
    return [
        ...encodings.map((node) => ({ kind: 'effect', name: node.text.trim(), node })),
        ...units.flatMap((unit) => (wakesTypeChecking(unit) ? (0,effects/* alsoEffect */.Lu)(unit) : unit)),
    ];
}
const outlining_outlining = {
    spelling: outlining_spelling,
    distinction,
    unitsOf: (root) => unitsWith(root, () => false),
    signalsFailure: (node) => node.is('assert_statement', 'raise_statement'),
    calleeOf: outlining_calleeOf,
};

;// CONCATENATED MODULE: ./src/languages/python/respellings.ts
const respellings_respellings = [
    // def first[T = int](items)
    [/(?<=\b(?:def|class|type) \w+)\[.*?\](?=\s*[(:=])/g, ' '],
    // f"{amount:=^10}"
    [/(?<=\{[\w.]+:)=(?=[<>^+\d])/g, '_'],
];

;// CONCATENATED MODULE: ./src/languages/python/watching.ts


const placeholder = /\{(\w+)(?=[:}])|\(\?P<(\w+)>/g;
const watching = {
    watch: ({ start, end }, call, site) => [
        (0,syntax_text/* insert */.Yr)(start, `${instrumenting_runtime}.${call}(${site}, (`),
        (0,syntax_text/* insert */.Yr)(end, '))'),
    ],
    // Values arrive by name, beside behave's context or pytest's fixtures. Only a pattern with no
    // names gives them in order.
    statedParameters: (whole, parameters) => {
        const names = parameters.flat();
        const pattern = whole.parts.findLast((part) => part.is('decorator') && part.text.match(placeholder))?.text ??
            '';
        const named = Array.from(pattern.matchAll(placeholder), (match) => (match[1] ?? match[2]));
        const inOrder = /^(context|ctx)$/.test(names[0] ?? '') ? names.slice(1) : [];
        const last = names.filter((name) => name === 'datatable' || name === 'docstring');
        return [...(named.length > 0 ? named : inOrder), ...last].map((name) => [name]);
    },
};

;// CONCATENATED MODULE: ./src/languages/python/python.ts








const python = {
    grammars: { '.py': 'python' },
    respellings: respellings_respellings,
    ...mutating_mutating,
    ...structure_structure,
    ...declaring_declaring,
    ...instrumenting_instrumenting,
    ...outlining_outlining,
    ...watching,
    ...hiding_hiding,
};

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/languages/project-view.ts
/**
 * The nearest folder that holds one of the files: '' for the working directory, or one of `above`.
 */
function nearest({ above, read }, ...names) {
    return ['', ...above].find((folder) => names.some((name) => read(folder + name) !== undefined));
}
/** The text of the nearest file of that name, or ''. */
function nearestText(project, name) {
    return project.read((nearest(project, name) ?? '') + name) ?? '';
}
/** A command that runs in that folder. */
function inFolder(folder, command) {
    return folder ? `cd ${folder.slice(0, -1)} && ${command}` : command;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/languages/python/installed.ts




/**
 * Poetry names an environment by a digest of its project's folder, and Pipenv writes the folder
 * into it.
 */
function keptElsewhere(machine, folder) {
    const { env } = machine;
    const digest = (0,external_node_crypto_.createHash)('sha256').update(folder).digest('base64url').slice(0, 8);
    const poetry = env.POETRY_VIRTUALENVS_PATH ||
        (0,external_node_path_.join)(env.POETRY_CACHE_DIR || (0,external_node_path_.join)((0,installed/* cacheHome */.iR)(machine), 'pypoetry'), 'virtualenvs');
    const pipenv = env.WORKON_HOME || (0,external_node_path_.join)((0,installed/* dataHome */.uz)(machine), 'virtualenvs');
    return [
        ...(0,installed/* matching */.wC)(poetry, `*-${digest}-py*`),
        ...(0,installed/* matching */.wC)(pipenv, '*').filter((path) => (0,installed/* textAt */.$6)(path, '.project').trim() === folder),
    ];
}
/**
 * The one that is active, or else the one that `uv run`, `poetry run` or `pipenv run` would use.
 */
function virtualEnvironment(machine) {
    const { env } = machine;
    const candidates = (0,installed/* foldersUp */.TS)(machine).flatMap((folder) => [
        ...['.venv', 'venv'].map((name) => (0,external_node_path_.join)(folder, name)),
        ...keptElsewhere(machine, folder),
    ]);
    return (env.VIRTUAL_ENV || [env.UV_PROJECT_ENVIRONMENT ?? [], candidates].flat().find(isEnvironment));
}
function isEnvironment(folder) {
    return folder.startsWith('/') && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'pyvenv.cfg'));
}
/** What activating the project's environment sets. */
function activation(machine) {
    const folder = virtualEnvironment(machine);
    return folder && !machine.env.VIRTUAL_ENV
        ? { VIRTUAL_ENV: folder, PATH: `${folder}/bin:${machine.env.PATH}` }
        : {};
}
function python_installed_installed(machine) {
    const folder = virtualEnvironment(machine);
    const [, base] = /^home\s*=\s*(.+)$/m.exec(folder ? (0,installed/* textAt */.$6)(folder, 'pyvenv.cfg') : '') ?? [];
    // uv compiles nothing, and a read-only package would be compiled again by every process.
    const isUncompiled = folder &&
        (0,installed/* matching */.wC)(folder, 'lib/python*/site-packages/{behave,_pytest}/__pycache__').length === 0;
    return {
        programs: ['python3', 'python'],
        paths: [
            folder ?? [],
            base ? (0,external_node_path_.dirname)(base.trim()) : [],
            (0,installed/* matching */.wC)(machine.home, '.local/lib/python*'),
        ].flat(),
        env: {
            ...(0,installed/* variablesLike */.de)(machine, /^(VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|PYTHON(PATH|UTF8|WARNINGS))$/),
            PYTHONPYCACHEPREFIX: isUncompiled ? '/killgate/bytecode' : undefined,
            UV_NO_SYNC: '1',
            UV_OFFLINE: '1',
        },
    };
}

;// CONCATENATED MODULE: ./src/languages/python/setup.ts





const setup_usualMinor = 12;
/** In the order in which they are preferred. */
const minors = [setup_usualMinor, 13, 14, 11, 10, 9, 8];
const forTests = /^(test|tests|testing|bdd|acceptance|e2e)$/i;
const forDevelopment = /^(dev|devel|develop|development)$/i;
function manifestOf(project) {
    try {
        return (0,dist/* parse */.qg)(project.read('pyproject.toml') ?? '');
    }
    catch {
        // The installer will say what is wrong with it.
        return {};
    }
}
function at(table, ...keys) {
    return Object(keys.reduce((inner, key) => Object(inner)[key], table));
}
/** Whether a version such as 3.12 can meet a range such as `>=3.9,<3.13` or `^3.13`. */
function allows(range, minor) {
    return [...range.matchAll(/([<>=~^!]*)\s*3\.(\d+)(\.\d+|\.\*)?/g)].every(([, sign = '', given, patch]) => {
        const bound = Number(given);
        if (sign === '!=')
            return minor !== bound || patch !== '.*';
        if (sign === '<')
            return minor < bound || (minor === bound && Number(patch?.slice(1)) > 0);
        if (sign === '<=')
            return minor <= bound;
        const isOpen = ['>', '>=', '^'].includes(sign) || (sign === '~=' && !patch);
        return isOpen ? minor >= bound : minor === bound;
    });
}
function pythonVersion(project) {
    const manifest = manifestOf(project);
    const range = at(manifest, 'project')['requires-python'] ??
        at(manifest, 'tool', 'poetry', 'dependencies').python;
    const [pinned] = /^3\.\d+/m.exec(nearestText(project, '.python-version')) ??
        /(?<=^python_version *= *")3\.\d+/m.exec(project.read('Pipfile') ?? '') ??
        [];
    return pinned ?? `3.${minors.find((minor) => allows(String(range ?? ''), minor)) ?? setup_usualMinor}`;
}
/**
 * The groups or extras for tests, and those that name the framework. Failing both, those for
 * development.
 */
function wantedOf(groups, framework) {
    const names = Object.keys(groups);
    const namesIt = (name) => JSON.stringify(groups[name]).replaceAll('_', '-').includes(`"${framework}`);
    const wanted = names.filter((name) => forTests.test(name) || namesIt(name));
    return wanted.length > 0 ? wanted : names.filter((name) => forDevelopment.test(name));
}
function requirementsOf(groups, name, seen = []) {
    const entries = seen.includes(name) ? [] : [groups[name] ?? []].flat();
    return entries.flatMap((entry) => typeof entry === 'string'
        ? entry
        : requirementsOf(groups, String(at(entry)['include-group']), [...seen, name]));
}
function requirementFiles({ paths }) {
    const all = paths.filter((path) => /^(requirements([-_/](test\w*|dev))?|(test|dev)[-_]requirements)\.txt$/.test(path));
    const lean = all.filter((path) => !path.includes('dev'));
    return lean.some((path) => path.includes('test')) ? lean : all;
}
const line = (...words) => words.flat().join(' ');
const flagged = (flag, names) => names.flatMap((name) => [flag, (0,wording/* shellWord */.r7)(name)]);
function withPip(project, manifest, packages) {
    const [framework = ''] = packages;
    const [groups, optional] = [
        at(manifest, 'dependency-groups'),
        at(manifest, 'project', 'optional-dependencies'),
    ];
    const extras = wantedOf(optional, framework);
    const own = [at(manifest, 'project').dependencies ?? [], ...extras.map((name) => optional[name])]
        .flat()
        .map(String);
    const editable = line('pip install -e', (0,wording/* shellWord */.r7)(extras.length > 0 ? `.[${extras}]` : '.'));
    const grouped = (0,collections/* unique */.Am)(wantedOf(groups, framework).flatMap((name) => requirementsOf(groups, name)));
    const isPackage = project.paths.includes('setup.py') || 'build-system' in manifest;
    // An application is often no package that can be built. It runs from its folder, and needs only
    // its dependencies.
    const orDependencies = `{ ${editable} || ${line('pip install pip', own.map(wording/* shellWord */.r7))}; }`;
    return [
        // Hashes in one file would be asked of everything that is installed with it.
        ...requirementFiles(project).map((file) => `pip install -r ${file}`),
        ...(isPackage || 'project' in manifest
            ? [project.paths.includes('setup.py') ? editable : orDependencies]
            : []),
        line('pip install', [...grouped, ...packages].map(wording/* shellWord */.r7)),
    ].join(' && ');
}
/**
 * The project's own installer keeps to its lock file, and leaves `.venv`. `packages` are for a
 * project that has none.
 */
function installOf(project, packages) {
    const [framework = ''] = packages;
    const manifest = manifestOf(project);
    const extras = wantedOf(at(manifest, 'project', 'optional-dependencies'), framework);
    const groups = at(manifest, 'dependency-groups');
    const poetry = at(manifest, 'tool', 'poetry');
    const uvRoot = nearest(project, 'uv.lock');
    if (uvRoot === '' ||
        (uvRoot && /^\[tool\.uv\.workspace]/m.test(project.read(`${uvRoot}pyproject.toml`) ?? ''))) {
        const choice = [
            ...flagged('--extra', extras),
            ...flagged('--group', wantedOf(groups, framework)),
        ];
        return {
            tool: 'uv',
            command: line('uv sync --frozen', uvRoot ? ['--all-packages'] : [], choice),
        };
    }
    if (project.paths.includes('poetry.lock') || 'dependencies' in poetry || 'group' in poetry) {
        const choice = [
            ...flagged('--extras', [...extras, ...wantedOf(at(poetry, 'extras'), framework)]),
            ...flagged('--with', wantedOf({ ...groups, ...at(poetry, 'group') }, framework)),
        ];
        const install = line('POETRY_VIRTUALENVS_IN_PROJECT=true poetry install', choice);
        return { tool: 'poetry', command: `{ ${install} || ${install} --no-root; }` };
    }
    if (project.paths.includes('Pipfile')) {
        const action = project.paths.includes('Pipfile.lock') ? 'sync' : 'install';
        return {
            tool: 'pipenv',
            command: `PIPENV_VENV_IN_PROJECT=1 pipenv ${action} --dev --python python3`,
        };
    }
    return { command: withPip(project, manifest, packages) };
}
/** The first of `packages` is the framework. */
function pythonSetup(project, packages) {
    const { tool, command } = installOf(project, packages);
    // The tool's own dependencies must not mix with the project's.
    const withTool = `python3 -m venv /tmp/tool && /tmp/tool/bin/pip install ${tool} && ` +
        'PATH="$PATH:/tmp/tool/bin"';
    return {
        image: `python:${pythonVersion(project)}`,
        setup: tool ? `${withTool} && ${command}` : command,
    };
}
function pythonToolchain(packagesOf) {
    return {
        steps(project) {
            const { tool, command } = installOf(project, packagesOf(project));
            return [
                { uses: 'actions/setup-python@v6', with: { 'python-version': pythonVersion(project) } },
                { run: tool ? `pipx install ${tool}\n${command}` : command },
            ];
        },
        activation: activation,
        installed: python_installed_installed,
    };
}

;// CONCATENATED MODULE: ./src/frameworks/pytest-bdd/command.ts
/** The function that `@scenario` binds it to. */
function boundByHand({ name }, { paths, read }) {
    const bindings = paths
        .filter((path) => path.endsWith('.py'))
        .flatMap((path) => [
        ...(read(path) ?? '').matchAll(/@(?:\w+\.)?scenario\((.*?)^\s*def (\w+)/gms),
    ]);
    return bindings.find(([, call]) => call?.includes(`"${name}"`) || call?.includes(`'${name}'`))?.[2];
}
/** The name that `scenarios()` gives its function. */
function generatedName({ name }) {
    const word = name.replaceAll(' ', '_').replace(/[^\p{L}\p{N}_]/gu, '');
    return `test_${word.replace(/^\d+_*/, '').toLowerCase()}`;
}
/** pytest knows a scenario only by its test function. */
function commandFor(scenario, args, project) {
    return [
        'python3',
        '-m',
        'pytest',
        ...args,
        '-k',
        boundByHand(scenario, project) ?? generatedName(scenario),
    ];
}

;// CONCATENATED MODULE: ./src/frameworks/pytest-bdd/outlining.ts



/** pytest looks these up in a module by name, so they act although no code mentions them. */
const readByPytest = (0,pattern/* pattern */.T) `
  (^|\.)(pytest_\w+|pytestmark|collect_ignore\w*|__test__
  |(setup|teardown)_(module|function|class|method))$`;
const bindsScenario = /^@\s*(\w+\.)?scenario\s*\(/;
const scopedFixture = /^@\s*(\w+\.)?fixture\s*\(\s*(scope\s*=\s*["']\w+["']\s*,?\s*)?\)$/;
const ofUnitTest = /^@\s*(\w+\.)*(mark\.\w+|patch(\.\w+)?)\b/;
/**
 * The listing shows what `@scenario` binds, and a trace who runs a fixture. Neither shows all that
 * a mark does to a scenario, but on another test it does nothing to them.
 */
function areHarmless(decorators) {
    return (decorators.every((text) => bindsScenario.test(text) || scopedFixture.test(text)) ||
        decorators.every((text) => ofUnitTest.test(text)));
}
/**
 * Importing a fixture or a hook puts it to work. Such a name is never used in its file, or is also
 * a parameter.
 */
function namesUsedIn(root) {
    const names = root.all((node) => node.isName && !node.ancestor('import_statement', 'import_from_statement'));
    const used = new Set(names.map(({ text }) => text));
    for (const { parent, text } of names)
        if (parent?.is('parameters', 'typed_parameter'))
            used.delete(text);
    return used;
}
/** All that `scenarios("x.feature")` does shows in the listing. */
function bindsScenarios({ node }) {
    return /^(\w+\.)?scenarios\(/.test(node.text) && node.all((part) => part.is('call')).length === 1;
}
function outlining_unitsOf(root) {
    const used = namesUsedIn(root);
    return unitsWith(root, areHarmless).flatMap((unit) => {
        if (bindsScenarios(unit))
            return [{ ...unit, kind: 'binding', name: 'scenarios()', bindsScenarios: true }];
        if (unit.node.parts.some((part) => part.is('decorator') && bindsScenario.test(part.text)))
            return [{ ...unit, bindsScenarios: true }];
        const acts = unit.from
            ? !used.has(unit.name)
            : unit.kind === 'binding' && readByPytest.test(unit.name);
        return acts ? (0,effects/* alsoEffect */.Lu)(unit) : [unit];
    });
}

;// CONCATENATED MODULE: ./src/frameworks/pytest-bdd/pytest-bdd.ts










const ownFiles = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py'];
const sharedFiles = ['pyproject.toml', 'tox.ini', 'setup.cfg'];
function pytest_bdd_configIn(name, text) {
    if (ownFiles.includes(name))
        return text();
    if (!sharedFiles.includes(name))
        return undefined;
    // In TOML the same table can also be written as dotted keys, or inline.
    return sectionsOf(text(), /^\[\s*(tool[.:])?"?pytest|^\s*(tool\.)?pytest\s*(\.[\w.]+\s*=|=\s*\{(?!.*version))/m);
}
function importsPytestBdd({ paths, read }) {
    return paths.some((path) => path.endsWith('.py') && /^\s*(from|import)\s+pytest_bdd\b/m.test(read(path) ?? ''));
}
/** pytest refuses to start when its configuration holds the flags of a plugin that is absent. */
const pluginsByFlag = {
    'pytest-xdist': /[\s"'=](-n(?=[\s=\d"']|auto)|--numprocesses|--dist)/,
    'pytest-cov': /--cov\b/,
    'pytest-rerunfailures': /--reruns\b/,
    'pytest-timeout': /--timeout\b/,
    'pytest-html': /--html\b/,
};
function packagesOf({ read }) {
    const config = [...ownFiles, ...sharedFiles]
        .map((name) => pytest_bdd_configIn(name, () => read(name) ?? ''))
        .join('\n');
    return [
        'pytest-bdd',
        ...Object.entries(pluginsByFlag).flatMap(([name, flag]) => (flag.test(config) ? [name] : [])),
    ];
}
const pytestBdd = {
    language: { ...python, unitsOf: outlining_unitsOf },
    loading: python_loading_loading,
    command: pytestCommand,
    isUsedBy: (project) => project.paths.some(scenario/* isFeature */.lQ) && importsPytestBdd(project),
    conventions: (project) => ({
        source: conventionalSource(project.paths, layout/* notSource */.v4),
        tests: [...(0,layout/* testFolders */.yr)(project), '**/step_defs/**', unitTests],
        ...pythonSetup(project, packagesOf(project)),
        'runner-args': '',
        build: '',
        env: [],
    }),
    glue: (0,pattern/* patternWith */.L)('m') `
    ^\s*((from|import)\s+pytest_bdd\b|@pytest\w*\.fixture\b
    |from\s+pytest\s+import\s.*\bfixture\b|def pytest_bdd_)`,
    configIn: pytest_bdd_configIn,
    readsConfigAbove: true,
    nestedSteps: [],
    commandFor: commandFor,
    toolchain: pythonToolchain(packagesOf),
    installHint: 'Install pytest-bdd 7 or later for the python3 on your PATH, ' +
        'or activate the virtual environment that has it.',
    dependencyFolders: ['.venv', 'venv'],
    cacheFolders: ['__pycache__'],
    probeFiles: [
        'frameworks/pytest-bdd/killgate_pytest.py',
        'frameworks/pytest-bdd/killgate_pytest_django.py',
        'frameworks/pytest-bdd/killgate_pytest_scenarios.py',
        'frameworks/pytest-bdd/killgate_pytest_shortcuts.py',
        'frameworks/pytest-bdd/killgate_pytest_watch.py',
        'languages/python/killgate_libraries.py',
        'languages/python/killgate_migrations.py',
        'languages/python/killgate_server.py',
        'languages/python/killgate_answers.py',
    ],
    interpreter: 'python3',
    environment: project_environment,
};

;// CONCATENATED MODULE: ./src/frameworks/behave/behave.ts










const hookName = /^(before|after)_(all|feature|rule|scenario|step|tag)$/;
function behave_configIn(name, text) {
    if (name === 'behave.ini' || name === '.behaverc')
        return text();
    if (!['setup.cfg', 'tox.ini', 'pyproject.toml'].includes(name))
        return undefined;
    // In TOML the same table can also be written as dotted keys, or inline.
    return sectionsOf(text(), /^\[(tool\.)?"?behave\b|^\s*(tool\.)?behave\s*(\.\w+\s*=|=\s*\{(?!.*version))/m);
}
/** Hooks need not import behave, so only their place shows them to be test code. */
function besideFeatures({ paths }) {
    const folders = paths.flatMap((path) => /^(.*\/)?steps\/[^/]+\.py$/.exec(path)?.slice(1, 2) ?? []);
    const holdsFeature = (folder = '') => paths.some((path) => path.startsWith(folder) && (0,scenario/* isFeature */.lQ)(path));
    return (0,collections/* unique */.Am)(folders)
        .filter(holdsFeature)
        .map((folder = '') => `${(0,layout/* literalGlob */.Iq)(folder)}environment.py`);
}
/**
 * pytest-bdd's steps can lie in a folder of the same name. behave's need no import, so they are
 * told by the lack of one.
 */
function isUsedBy(project) {
    const steps = project.paths.filter((path) => /(^|\/)steps\/[^/]+\.py$/.test(path));
    if (steps.length === 0 || !project.paths.some(scenario/* isFeature */.lQ)) {
        // Its configuration can point to a folder outside.
        return /^paths\s*=\s*\.\./m.test(project.read('behave.ini') ?? '');
    }
    const isOwn = (text = '') => /^@(behave\.)?(given|when|then|step)\(/im.test(text) && !text.includes('pytest_bdd');
    return steps.some((path) => isOwn(project.read(path))) || !importsPytestBdd(project);
}
/**
 * behave looks its hooks up by name, so one that is imported or assigned acts although no code
 * mentions it.
 */
function behave_unitsOf(root) {
    const isHook = ({ kind, name }) => kind === 'binding' && hookName.test(name);
    return python.unitsOf(root).flatMap((unit) => (isHook(unit) ? (0,effects/* alsoEffect */.Lu)(unit) : unit));
}
/** Django's script, if the project runs its features through behave-django. */
function manageScript({ paths, read }) {
    const [script] = (0,collections/* sortBy */.Ul)(paths.filter((path) => /(^|\/)manage\.py$/.test(path)), ({ length }) => length);
    const installsIt = (path) => /settings.*\.py$/.test(path) && /["']behave_django["']/.test(read(path) ?? '');
    return script && paths.some(installsIt) ? script : undefined;
}
function djangoVariables(project) {
    const script = manageScript(project);
    if (!script)
        return [];
    const [, settings] = /DJANGO_SETTINGS_MODULE["']\W+([\w.]+)/.exec(project.read(script) ?? '') ?? [];
    return [`KILLGATE_MANAGE=${script}`, ...(settings ? [`DJANGO_SETTINGS_MODULE=${settings}`] : [])];
}
function behave_packagesOf(project) {
    return manageScript(project) ? ['behave', 'behave-django'] : ['behave'];
}
const behave = {
    language: { ...python, unitsOf: behave_unitsOf },
    loading: python_loading_loading,
    command: behaveCommand,
    isUsedBy,
    conventions: (project) => ({
        source: conventionalSource(project.paths, layout/* notSource */.v4),
        tests: [...(0,layout/* testFolders */.yr)(project), ...besideFeatures(project), unitTests],
        ...pythonSetup(project, behave_packagesOf(project)),
        'runner-args': '',
        build: '',
        env: djangoVariables(project),
    }),
    glue: /^\s*(from|import)\s+behave\b/m,
    configIn: behave_configIn,
    alwaysLoaded: /(^|\/)steps\/[^/]+$/,
    nestedSteps: ['execute_steps'],
    // To behave 1.2.6, the line of an Outline's heading means the scenario before it.
    commandFor: ({ file, rows }, args, project) => {
        const manage = manageScript(project);
        return [
            'python3',
            manage ?? '-m',
            'behave',
            ...args,
            ...rows.map(({ line }) => `${file}:${line}`),
        ];
    },
    toolchain: pythonToolchain(behave_packagesOf),
    installHint: 'Install behave for the python3 on your PATH, or activate the virtual environment that has it.',
    dependencyFolders: ['.venv', 'venv'],
    cacheFolders: ['__pycache__'],
    probeFiles: [
        'frameworks/behave/killgate_behave.py',
        'frameworks/behave/killgate_behave_django.py',
        'frameworks/behave/killgate_behave_shortcuts.py',
        'languages/python/killgate_libraries.py',
        'languages/python/killgate_migrations.py',
        'languages/python/killgate_server.py',
        'languages/python/killgate_answers.py',
    ],
    shortcuts: { rereadsFeatures: true },
    interpreter: 'python3',
    environment: project_environment,
};

// EXTERNAL MODULE: ./src/languages/javascript/javascript.ts + 5 modules
var javascript = __webpack_require__(6783);
;// CONCATENATED MODULE: ./src/languages/javascript/loading.ts




const extensions = ['js', 'ts', 'mjs', 'cjs', 'mts', 'cts', 'jsx', 'tsx', 'json'];
const specifiers = /(?:\bfrom|\bimport|\brequire|^\s*"extends"\s*:)\s*\(?\s*['"`]([^'"`\n]+)['"`]/gm;
/** TypeScript is imported by the name of what it compiles to. */
function spellings(path) {
    const stem = path.replace(/\.[cm]?jsx?$|\/$/, '');
    return [
        path,
        ...extensions.flatMap((extension) => [`${stem}.${extension}`, `${stem}/index.${extension}`]),
    ];
}
const packagesByIndex = new WeakMap();
/** The manifests of the repository's own packages, by name. */
function loading_packagesOf(index) {
    const nameIn = (path) => /"name"\s*:\s*"([^"]+)"/.exec(index.text(path))?.[1] ?? '';
    return (0,collections/* remember */.kY)(packagesByIndex, index, () => new Map(index.endingWith('package.json').map((one) => [nameIn(one), one])));
}
function inPackage(manifest, subpath, index) {
    const offered = (0,loading/* captures */.Ms)(index.text(manifest), /"(?:main|module|exports|import|require|default|\.)"\s*:\s*"([^"]+)"/g);
    const entries = subpath ? [subpath, `src/${subpath}`] : [...offered, 'index', 'src/index'];
    const files = entries.flatMap((entry) => spellings(external_node_path_.posix.join(manifest, '..', entry)));
    return [manifest, ...files.filter(index.has)];
}
function loading_filesOf(specifier, importer, index) {
    if (specifier.startsWith('.'))
        return spellings(external_node_path_.posix.join(importer, '..', specifier)).filter(index.has);
    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(specifier) ?? [];
    const manifest = loading_packagesOf(index).get(name);
    if (manifest)
        return inPackage(manifest, subpath, index);
    // An alias, such as `@/support/same` or `#support/same`, mostly ends as its file's path does.
    const ending = specifier.replace(/^[@#~$]\/?/, '');
    const mayBeAlias = ending.includes('/') || /^(#|[@~]\/)/.test(specifier);
    return mayBeAlias ? (0,loading/* nearest */.pA)(spellings(ending).flatMap(index.endingWith), importer) : [];
}
const methodStart = /^\s*((static|async|public|private)\s+)*(?!(if|for|while|switch|catch)\b)\w+\s*\(.*\).*\{$/;
const testPackage = (0,pattern/* pattern */.T) `
  (chai[\w-]*|expect|should|hamjest|assertthat|sinon|testdouble|nock|supertest
  |vitest|node:test|@jest\/[\w-]+|@playwright\/test|@testing-library\/[\w-]+)`;
const javascript_loading_loading = {
    importsOf: (path, index) => (0,loading/* captures */.Ms)(index.text(path), specifiers).flatMap((one) => loading_filesOf(one, path, index)),
    testLibrary: (0,pattern/* pattern */.T) `(from|require\s*\()\s*['"]${testPackage}['"]`,
    functionStart: (0,pattern/* pattern */.T) `\bfunction\b|^\S.*=>|${methodStart}`,
};

;// CONCATENATED MODULE: ./src/languages/javascript/project.ts


/** A workspace keeps its programs, and Yarn its map of packages, in a folder above its members. */
function javascript_project_environment(root) {
    const usePnpLoader = 'NODE_OPTIONS="--no-warnings --loader \\"$folder/.pnp.loader.mjs\\" $NODE_OPTIONS"';
    const preload = (name) => `export NODE_OPTIONS="--require \\"\${KILLGATE_ROOT%/*/*}/runtime/${name}\\" $NODE_OPTIONS"`;
    const lacksBrowser = '[ -z "$PUPPETEER_EXECUTABLE_PATH" ] && ' +
        `[ ! -d "\${PUPPETEER_CACHE_DIR:-$HOME/.cache/puppeteer}" ]`;
    const findBrowser = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
    return `export KILLGATE_ROOT=${(0,wording/* shellWord */.r7)(root)} TS_NODE_TRANSPILE_ONLY=true NO_COLOR=1
folder=$PWD programs=''
while [ "\${#folder}" -ge "\${#KILLGATE_ROOT}" ]; do
  programs=$programs$folder/node_modules/.bin:
  if [ -z "$KILLGATE_PNP" ] && [ -f "$folder/.pnp.cjs" ]; then
    export KILLGATE_PNP="$folder/.pnp.cjs"
    [ ! -f "$folder/.pnp.loader.mjs" ] || ${usePnpLoader}
    ${preload('killgate-pnp.cjs')}
  fi
  folder=\${folder%/*}
done
export PATH="$programs$PATH"
[ -z "$KILLGATE_PAGES" ] || ${preload('killgate-vite.cjs')}
if [ -n "$KILLGATE_PAGES" ] && ${lacksBrowser}; then
  export PUPPETEER_EXECUTABLE_PATH="$(${findBrowser})"
fi`;
}
const drivers = (0,pattern/* pattern */.T) `
  "(@playwright\/test|playwright(-core|-bdd)?|puppeteer(-core)?
  |selenium-webdriver|webdriverio|@wdio\/cli)"\s*:`;
function drivesBrowser({ above, read }) {
    return ['', ...above].some((folder) => drivers.test(read(`${folder}package.json`) ?? ''));
}

;// CONCATENATED MODULE: ./src/languages/javascript/installed.ts


function javascript_installed_installed(machine) {
    const { env, home } = machine;
    const corepack = env.COREPACK_HOME || (0,external_node_path_.join)((0,installed/* cacheHome */.iR)(machine), 'node/corepack');
    const yarn = env.YARN_GLOBAL_FOLDER ||
        (env.XDG_DATA_HOME ? (0,external_node_path_.join)(env.XDG_DATA_HOME, 'yarn/berry') : (0,external_node_path_.join)(home, '.yarn/berry'));
    return {
        programs: ['node', 'npm', 'pnpm', 'yarn', 'bun'],
        paths: [corepack, env.PNPM_HOME ?? [], env.YARN_CACHE_FOLDER ?? [], (0,external_node_path_.join)(yarn, 'cache')].flat(),
        env: {
            ...(0,installed/* variablesLike */.de)(machine, /^(NODE_(ENV|OPTIONS|PATH)|PNPM_HOME|VOLTA_HOME|YARN_(CACHE|GLOBAL)_FOLDER)$/),
            COREPACK_HOME: corepack,
            COREPACK_DEFAULT_TO_LATEST: '0',
            npm_config_offline: 'true',
            npm_config_update_notifier: 'false',
            // pnpm would compare the copy with its store before each script.
            pnpm_config_verify_deps_before_run: 'false',
        },
    };
}

;// CONCATENATED MODULE: ./src/languages/javascript/setup.ts


const usualNode = '24';
const oldestNode = 18;
const lockFiles = [
    'pnpm-lock.yaml',
    'yarn.lock',
    'bun.lock',
    'bun.lockb',
    'package-lock.json',
    'npm-shrinkwrap.json',
];
/** Each writes a lock file that later ones refuse, or rewrite. */
const pnpmByLockVersion = { 5: '7', 6: '8' };
/** The root of the workspace that the project is a member of, or else its own folder. */
function rootOf(project) {
    if (nearest(project, ...lockFiles) === '')
        return '';
    const isWorkspace = (folder) => project.read(`${folder}pnpm-workspace.yaml`) !== undefined ||
        /"workspaces"\s*:/.test(project.read(`${folder}package.json`) ?? '');
    return project.above.find(isWorkspace) ?? nearest(project, 'package.json') ?? '';
}
function withPnpm(read) {
    const [, named] = /"packageManager"\s*:\s*"pnpm@([\d.]+)/.exec(read('package.json')) ?? [];
    const [, lock = ''] = /^lockfileVersion: *'?(\d+)/m.exec(read('pnpm-lock.yaml')) ?? [];
    // A project that lists no packages whose scripts may run was written when they all did.
    const hasList = /BuiltDependencies|allowBuilds/.test(read('package.json') + read('pnpm-workspace.yaml'));
    const builds = hasList ? 'strict-dep-builds=false' : 'dangerously-allow-all-builds=true';
    const version = named ?? pnpmByLockVersion[lock] ?? '10';
    return (`npm install --global --force pnpm@${version} && pnpm install ` +
        `--frozen-lockfile --config.${builds}`);
}
function withYarn(read) {
    const [, named] = /"packageManager"\s*:\s*"yarn@([\d.]+)/.exec(read('package.json')) ?? [];
    return read('yarn.lock').includes('__metadata:')
        ? `npm install --global --force @yarnpkg/cli-dist@${named ?? 4} && yarn install --immutable`
        : `npm install --global --force yarn@${named ?? 1} && yarn install --frozen-lockfile`;
}
function installCommand(project) {
    const root = rootOf(project);
    const read = (name) => project.read(root + name) ?? '';
    const lock = lockFiles.find((name) => project.read(root + name) !== undefined);
    if (lock === 'pnpm-lock.yaml')
        return inFolder(root, withPnpm(read));
    if (lock === 'yarn.lock')
        return inFolder(root, withYarn(read));
    if (lock?.startsWith('bun'))
        return inFolder(root, 'npm install --global --allow-scripts=bun bun && bun install --frozen-lockfile');
    return inFolder(root, lock ? 'npm ci' : 'npm install');
}
function nodeVersion(project) {
    const [, pinned] = /^v?(\d+)/.exec(nearestText(project, '.nvmrc') || nearestText(project, '.node-version')) ?? [];
    return pinned && Number(pinned) >= oldestNode ? pinned : usualNode;
}
function nodeSetup(project) {
    return { image: `node:${nodeVersion(project)}`, setup: installCommand(project) };
}
const nodeToolchain = {
    steps: (project) => [
        { uses: 'actions/setup-node@v6', with: { 'node-version': nodeVersion(project) } },
        { run: installCommand(project) },
    ],
    installed: javascript_installed_installed,
};

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(6591);
;// CONCATENATED MODULE: ./src/frameworks/node/serving.ts

const starter = /^(start-server-and-test|start-test|server-test)$/;
const address = /^(\d+|:\d+\S*|(https?(-get)?|tcp):\S+|localhost:\d+\S*|[\d.]+:\d+\S*)(\|.*)?$/;
function portsIn(addresses) {
    return addresses.split('|').flatMap((one) => Number(/(?:^|:)(\d+)(?=\/|$)/.exec(one)?.[1]) || []);
}
/**
 * Reads `start-server-and-test dev 5173 test:e2e`, where a command can be a script's name, and
 * pairs can repeat.
 */
function servingIn(words, scripts) {
    const at = words.findIndex((word) => starter.test(word));
    if (at < 0)
        return undefined;
    const given = words.slice(at + 1, words.indexOf('\0', at));
    const args = given.filter((word, index) => !word.startsWith('--') && !/^--(expect|proxy-\w+)$/.test(given[index - 1] ?? ''));
    const last = args.findLastIndex((word) => address.test(word));
    const commandOf = (word) => (Object.hasOwn(scripts, word) ? `npm run ${word}` : word);
    const commands = args.slice(0, last).filter((word) => !address.test(word));
    const servers = (commands.length > 0 ? commands : ['start']).map(commandOf);
    const test = args[last + 1] ?? 'test';
    return {
        serve: servers.length > 1
            ? `${servers.map((one) => `(${one}) &`).join(' ')} wait`
            : servers[0],
        'serve-ports': (0,collections/* unique */.Am)(args.filter((word) => address.test(word)).flatMap(portsIn)),
        test: scripts[test.replace(/^(npm|pnpm|yarn|bun)( run)? /, '')] ?? test,
    };
}

;// CONCATENATED MODULE: ./src/frameworks/node/manifest.ts







const manifestSchema = schemas/* looseObject */._H3({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}) });
function manifest_manifestOf(project) {
    try {
        return manifestSchema.parse(JSON.parse(project.read('package.json') ?? '{}'));
    }
    catch {
        // Node will say what is wrong with it, once the suite is run.
        return { scripts: {} };
    }
}
/** Variables are taken to be unset, and an operator becomes NUL. */
function wordsOf(script) {
    const words = (0,shell_quote.parse)(script.replace(/\s\$(\w+|\{\w+\})(?=\s|$)|\$\{(?![^}]+\})/g, ''));
    return [
        ...words.map((word) => typeof word === 'string' ? word : 'pattern' in word ? word.pattern : '\0'),
        '\0',
    ];
}
/**
 * What stands before the command. Killgate starts Node itself, so loaders must reach it through a
 * variable.
 */
function variablesOf(words) {
    const assigned = words.filter((word) => /^[A-Za-z_]\w*=/.test(word));
    const forNode = words.includes('node') ? words.slice(words.indexOf('node') + 1) : [];
    const options = words.includes('tsx') && forNode.length === 0 ? ['--import', 'tsx'] : forNode;
    if (options.length === 0)
        return assigned;
    const given = assigned.find((word) => word.startsWith('NODE_OPTIONS='));
    return [...assigned, `${given ? `${given} ` : 'NODE_OPTIONS='}${options.join(' ')}`];
}
const builds = (0,pattern/* pattern */.T) `
  ^(npx +)?(vite build|webpack|rollup|esbuild|tsup|parcel build
  |tsc(?!.*--noEmit)|(npm|pnpm|yarn|bun)( run)? (build|compile))\b`;
/** The commands of a script that build the source. */
function buildsIn(script = '') {
    const commands = script.split('&&').map((command) => command.trim());
    // Only npm is sure to be there.
    return commands
        .filter((one) => builds.test(one))
        .map((one) => one.replace(/^(pnpm|yarn|bun)( run)? /, 'npm run '));
}
/**
 * The words that follow each start of the runner. playwright-bdd has two: one writes the tests, and
 * one runs them.
 */
function argumentsIn(words, starts) {
    return starts.flatMap((at) => words.slice(at + 1, words.indexOf('\0', at)));
}
/** Jest and Vitest also run unit tests, and the scenarios may have a configuration of their own. */
function isForScenarios(name, script) {
    return (/bdd|cucumber|feature|gherkin|acceptance/.test(name) &&
        /\b(jest|vitest)\b.* (-c|--config)\b/.test(script));
}
/**
 * The variables and arguments with which the project's own script starts the runner, and what it
 * builds first.
 */
function runnerCall({ scripts }, runner) {
    const candidates = (0,collections/* sortBy */.Ul)(Object.entries(scripts).map(([name, script]) => ({
        name,
        script,
        serving: servingIn(wordsOf(script), scripts),
    })), ({ serving }) => !serving, ({ name, script }) => !isForScenarios(name, script), ({ name }) => !name.includes('test'), ({ name }) => name.length);
    for (const { name, script, serving } of candidates) {
        const { test = script, ...served } = serving ?? {};
        const words = wordsOf(test);
        const starts = [...words.keys()].filter((at) => runner.test(`${words[at - 1]} ${words[at]}`));
        const [command] = starts;
        if (command === undefined)
            continue;
        const before = words.slice(words.lastIndexOf('\0', command) + 1, command);
        return {
            ...served,
            build: [scripts[`pre${name}`], script.split(words[command])[0]]
                .flatMap(buildsIn)
                .join(' && '),
            env: variablesOf(before),
            'runner-args': argumentsIn(words, words.includes('bddgen') ? starts : [command])
                .map(wording/* shellWord */.r7)
                .join(' '),
        };
    }
    return { env: [], 'runner-args': '', build: '' };
}
/** A project needs building when the file that it offers to importers is not in git. */
function buildCommand(manifest, { paths }) {
    const offered = JSON.stringify([manifest.main, manifest.exports, manifest.bin]).match(/[^"]+\.[cm]?js(?=")/g) ??
        [];
    const missing = offered.some((path) => !path.includes('*') && !paths.includes(external_node_path_.posix.normalize(path)));
    return missing && manifest.scripts.build ? 'npm run build' : '';
}
/** `runner` matches the end of the words that start it. */
function manifestConventions(project, runner) {
    const manifest = manifest_manifestOf(project);
    const call = runnerCall(manifest, runner);
    return { ...call, build: call.build || buildCommand(manifest, project) };
}

;// CONCATENATED MODULE: ./src/frameworks/node/node.ts







const code = '*.{js,mjs,cjs,jsx,ts,mts,cts,tsx,vue,svelte}';
function isCode(path) {
    return /\.([cm]?[jt]sx?|vue|svelte)$/.test(path);
}
function source({ paths }) {
    const has = (folder) => paths.some((path) => path.startsWith(`${folder}/`) && isCode(path));
    const everywhere = [
        `**/${code}`,
        '!**/*.config.*',
        '!.*',
        '!{dist,build,vendor}/**',
        ...layout/* notSource */.v4,
    ];
    return [
        ...(has('src') ? [`{src,bin}/**/${code}`] : everywhere),
        '!**/*.d.{ts,mts,cts}',
        '!**/*.min.js',
    ];
}
function nodeConventions(project, { start }) {
    return {
        source: source(project),
        tests: [...(0,layout/* testFolders */.yr)(project), '**/*.{test,spec,steps}.*'],
        ...nodeSetup(project),
        ...manifestConventions(project, start),
    };
}
/** A regular expression for the names of a scenario's rows. */
function patternFor(name) {
    return name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/<[^>]*>/g, '.*');
}
/** What all frameworks that run on Node have in common. */
const onNode = {
    language: javascript/* javascript */.Q,
    loading: javascript_loading_loading,
    nestedSteps: [],
    drivesBrowser: drivesBrowser,
    toolchain: nodeToolchain,
    dependencyFolders: ['node_modules', '.yarn/cache', '.yarn/unplugged'],
    cacheFolders: [],
    interpreter: 'node',
    environment: javascript_project_environment,
};
const nodeFiles = [
    'languages/javascript/killgate-channel.mjs',
    'languages/javascript/killgate-reporter.mjs',
    'languages/javascript/killgate-answers.mjs',
    'languages/javascript/killgate-locators.mjs',
    'languages/javascript/killgate-pnp.cjs',
    'languages/javascript/killgate-playwright.mjs',
    'languages/javascript/killgate-vite.cjs',
    'languages/javascript/killgate-waits.mjs',
];
const testRunnerFiles = [
    'frameworks/node/killgate-runs.mjs',
    'frameworks/node/killgate-rows.mjs',
    'frameworks/node/killgate-set-up.mjs',
    ...nodeFiles,
];
/** For a package that turns scenarios into the tests of a general runner, such as Jest. */
function onTestRunner(name, needs) {
    const glue = new RegExp(`(from|require\\s*\\()\\s*['"]${name}(/[\\w-]+)?['"]`);
    return {
        ...onNode,
        glue,
        isUsedBy: ({ paths, read }) => paths.some(scenario/* isFeature */.lQ) &&
            (Boolean(read('package.json')?.includes(`"${name}"`)) ||
                paths.some((path) => isCode(path) && /step|spec|test/.test(path) && glue.test(read(path) ?? ''))),
        secondChoice: true,
        installHint: `Install the project's dependencies, with ${needs}, and put node on your PATH.`,
        shortcuts: { rereadsFeatures: true },
    };
}

;// CONCATENATED MODULE: ./src/frameworks/cucumber-js/cucumber-js.ts



const cucumber_js_glue = /(from|require\s*\()\s*['"]@cucumber\/cucumber['"]/;
/** Older releases of playwright-bdd need the package beside them. */
function isOnlyBeside({ paths, read }) {
    const hasSteps = paths.some((path) => isCode(path) && cucumber_js_glue.test(read(path) ?? ''));
    return Boolean(read('package.json')?.includes('"playwright-bdd"')) && !hasSteps;
}
function cucumber_js_isUsedBy(project) {
    const { paths, read } = project;
    return ((Boolean(read('package.json')?.includes('"@cucumber/cucumber"')) && !isOnlyBeside(project)) ||
        // The package's old name. It cannot be run, and the probe says so.
        (paths.some(scenario/* isFeature */.lQ) && /"cucumber"\s*:\s*"[~^]?\d/.test(read('package.json') ?? '')) ||
        // A member of a workspace may have neither the dependency nor the steps.
        (paths.some(scenario/* isFeature */.lQ) &&
            (paths.some((path) => /^cucumber\.[cm]?[jt]s$/.test(path)) ||
                /\bcucumber-js\b/.test(read('package.json') ?? ''))) ||
        paths.some((path) => isCode(path) && /step|support/.test(path) && read(path)?.includes('@cucumber/cucumber')));
}
const cucumberJs = {
    ...onNode,
    command: cucumberJsCommand,
    isUsedBy: cucumber_js_isUsedBy,
    conventions: (project) => nodeConventions(project, cucumberJsCommand),
    glue: cucumber_js_glue,
    configIn: (name, text) => /^cucumber\.(config\.)?([cm]?[jt]s|json|ya?ml)$/.test(name) ? text() : undefined,
    alwaysLoaded: /(^|\/)(steps|step_definitions)\/[^/]+$|(^|\/)features\/support\//,
    // Configured paths are added to ours, so only the name keeps their scenarios out. An Outline's
    // can hold placeholders.
    commandFor: ({ file, line, name }, args) => [
        'npx',
        'cucumber-js',
        ...args,
        '--name',
        `^${patternFor(name)}$`,
        `${file}:${line}`,
    ],
    installHint: "Install the project's dependencies, @cucumber/cucumber 9 or later among them, " +
        'and put node on your PATH.',
    probeFiles: [
        'frameworks/cucumber-js/killgate-cucumber.mjs',
        'frameworks/cucumber-js/killgate-cucumber-shortcuts.mjs',
        'languages/javascript/killgate-server.mjs',
        'languages/javascript/killgate-clock.mjs',
        'languages/javascript/killgate-drivers.mjs',
        ...nodeFiles,
    ],
    shortcuts: { rereadsFeatures: true },
};

;// CONCATENATED MODULE: ./src/languages/java/build-config.ts

/** Elements of a POM that choose which tests run, and how. */
const testElements = /<(modules|testResources|testSourceDirectory|testIncludes|testExcludes)>.*?<\/\1>/gs;
const testPlugin = /maven-(surefire|failsafe)-plugin/;
const testProperty = (0,pattern/* patternWith */.L)('i') `
  ^(cucumber\..*|skipTests|skipITs|maven\.test\..*|(it\.)?test|groups
  |excludedGroups|argLine|enableAssertions|(surefire|failsafe)\.(?!.*version).*)$`;
/**
 * The part of a build file that configures its tests. Versions and dependencies are the head's on
 * both sides.
 */
function buildConfigIn(name, text) {
    if (name === 'pom.xml')
        return pomConfig(text().replace(/<!--.*?-->/gs, '')) || undefined;
    if (name === 'maven.config')
        return text().trim();
    if (name === 'gradle.properties')
        return (text()
            .replace(/^(\s*[#!]|.*version|org\.gradle\.).*$/gim, '')
            .trim() || undefined);
    return /\.gradle(\.kts)?$/.test(name) ? scriptConfig(text()) : undefined;
}
function pomConfig(pom) {
    // The same plugin or property means something else inside a profile, or where it is only managed.
    const sections = pom.split(/(?=<profile>|<\/profiles>|<\/?pluginManagement>)/).map((text) => {
        const plugins = (text.match(/<plugin>.*?<\/plugin>/gs) ?? [])
            .filter((plugin) => testPlugin.test(plugin))
            .map((plugin) => plugin.replace(/<(version|dependencies)>.*?<\/\1>/gs, ''));
        const properties = (text.match(/<properties>.*?<\/properties>/gs) ?? []).join('');
        return {
            place: text.match(/^<pluginManagement>|^<profile>.*?<\/id>|<activation>.*?<\/activation>/gs) ?? [],
            parts: [...plugins, ...(text.match(testElements) ?? [])],
            properties: [...properties.matchAll(/<([\w.-]+)\s*(?:\/>|>[^<]*<\/\1>)/g)],
        };
    });
    const properties = sections.flatMap((section) => section.properties);
    const used = new Set(sections.flatMap(({ parts }) => parts));
    for (const [whole, name = ''] of properties)
        if (testProperty.test(name))
            used.add(whole);
    for (const part of used) {
        for (const [whole, name = ''] of properties)
            if (part.includes(`{${name}}`) && !/version/i.test(name))
                used.add(whole);
    }
    return sections
        .flatMap(({ place, parts, properties }) => {
        const own = [
            ...parts,
            ...properties.map(([whole]) => whole).filter((whole) => used.has(whole)),
        ];
        return own.length > 0 ? [...place, ...own] : [];
    })
        .join('')
        .replace(/\s+/g, ' ')
        .replace(/ (?=<)|(?<=>) /g, '');
}
/** A script is a program, so all of it counts but what it depends on. */
function scriptConfig(script) {
    return script
        .replace(/^([ \t]*)dependencies\s*\{\s*$.*?^\1\}/gms, '')
        .replace(/^\s*\/\/.*$/gm, '')
        .replace(/(?<=version\W{0,5})(["'])\d[\w.-]*\1/gi, '')
        .replace(/\s+/g, ' ');
}

;// CONCATENATED MODULE: ./src/languages/java/declarations.ts
const declarations_classTypes = [
    'class_declaration',
    'interface_declaration',
    'enum_declaration',
    'record_declaration',
    'annotation_type_declaration',
];
const constructorTypes = ['constructor_declaration', 'compact_constructor_declaration'];
const fieldTypes = ['field_declaration', 'constant_declaration'];
const annotationTypes = ['annotation', 'marker_annotation'];
function declarations_nameOf(node) {
    return node.child('name')?.text ?? '';
}
function modifiersOf(declaration) {
    return declaration.children.find((child) => child.is('modifiers'))?.children ?? [];
}
function hasModifier(declaration, modifier) {
    return (declaration.is('constant_declaration') ||
        modifiersOf(declaration).some((node) => node.is(modifier)));
}
function declarations_annotationsOf(declaration) {
    return modifiersOf(declaration)
        .filter((node) => node.is(...annotationTypes))
        .map(declarations_nameOf);
}
function calls(node) {
    return node.has((part) => part.is('method_invocation', 'object_creation_expression'));
}
/**
 * The compiler copies such a value into the code that names it, and allows it in a `case` or an
 * annotation.
 */
function isCompileTimeConstant(declarator) {
    const declaration = declarator.parent;
    const type = declaration.child('type')?.text ?? '';
    return (hasModifier(declaration, 'final') &&
        /^(boolean|byte|char|short|int|long|float|double|var|(java\.lang\.)?String)$/.test(type) &&
        !declarator.child('dimensions') &&
        !calls(declarator));
}
/**
 * Whether the expression declares a variable, as `o instanceof Cart cart` does, whose scope depends
 * on its form.
 */
function bindsPattern(expression) {
    const binds = (node) => node.is('instanceof_expression') && Boolean(node.child('name') ?? node.child('pattern'));
    return expression?.has(binds) ?? false;
}
/**
 * Whether the compiler relies on the condition's form to know that a variable exists, or has a
 * value.
 */
function decidesVariables(condition) {
    const assignsFirst = (node) => node.is('assignment_expression') &&
        variableAt(node.child('left'))?.initialised === false;
    return bindsPattern(condition) || condition.has(assignsFirst);
}
/**
 * What `name` or `this.name` stands for. Undefined for anything else, and for what another file
 * declares.
 */
function variableAt(use) {
    const isOwnField = use.is('field_access') && use.child('object')?.is('this');
    if (!isOwnField && !use.is('identifier'))
        return undefined;
    const name = (use.child('field') ?? use).text;
    for (let holder = use.parent; holder; holder = holder.parent) {
        // What one `case` declares, the next can use, and there it has no value yet.
        for (const declaration of holder.is('switch_block')
            ? holder.parts.flatMap((group) => group.parts)
            : []) {
            const variable = !isOwnField && declaration.start < use.start && declaredBy(declaration, name, false);
            if (variable)
                return { ...variable, initialised: false };
        }
        const members = [
            ...(holder.child('parameters')?.parts ?? []),
            holder.child('parameters'),
            ...holder.parts,
            holder,
        ];
        for (const declaration of members.filter((member) => member !== undefined)) {
            const isField = declaration.is(...fieldTypes);
            if (isField || (!isOwnField && declaration.start < use.start)) {
                const variable = declaredBy(declaration, name, isField);
                if (variable)
                    return variable;
            }
        }
    }
    return undefined;
}
function declaredBy(declaration, name, isField) {
    if (declaration.role === 'parameters' && declaration.text === name)
        return { type: 'var', declaration, initialised: true };
    const declarator = declaration.is('formal_parameter', 'enhanced_for_statement')
        ? declaration
        : declaration.parts.find((part) => part.is('variable_declarator') && declarations_nameOf(part) === name);
    if (!declarator || declarations_nameOf(declarator) !== name)
        return undefined;
    const type = (declaration.child('type')?.text ?? 'var') + (declarator.child('dimensions')?.text ?? '');
    const hasDefault = isField ? !hasModifier(declaration, 'final') : declarator === declaration;
    return { type, declaration, initialised: hasDefault || declarator.child('value') !== undefined };
}

;// CONCATENATED MODULE: ./src/languages/java/structure.ts

/** A call such as `Given("a cart", () -> ...)`, in any of Gherkin's languages. */
function registersStep(node) {
    if (!node?.is('method_invocation') || node.child('object'))
        return false;
    const [pattern, body, ...others] = node.child('arguments')?.parts ?? [];
    return (/^\P{Ll}/u.test(declarations_nameOf(node)) &&
        !/^(Before|After|Default|Parameter|Data|Doc)/.test(declarations_nameOf(node)) &&
        pattern !== undefined &&
        Boolean(body?.is('lambda_expression', 'method_reference')) &&
        others.length === 0);
}
function java_structure_scopeAt(node) {
    const body = node.child('body');
    if (body && node.is('method_declaration', ...constructorTypes))
        return { kind: 'function', name: declarations_nameOf(node), body, block: true };
    // Only types tell whether `() -> run()` gives a value, so it is part of the statement around it.
    // A step gives none.
    if (body &&
        node.is('lambda_expression') &&
        (body.is('block') || registersStep(node.parent?.parent)))
        return { kind: 'function', name: '', body, block: body.is('block') };
    if (node.is('static_initializer'))
        return { kind: 'function', name: '', body: node.parts[0], block: true };
    if (node.is('block') && node.parent?.is('class_body', 'enum_body_declarations'))
        return { kind: 'function', name: '', body: node, block: true };
    const values = node.is('enum_constant') ? node.child('arguments') : undefined;
    if (values)
        return { kind: 'constant', name: declarations_nameOf(node), body: values, block: false };
    const value = node.child('value');
    if (!value || !node.is('variable_declarator') || !node.parent?.is(...fieldTypes))
        return undefined;
    if (hasModifier(node.parent, 'static') || isCompileTimeConstant(node))
        return { kind: 'constant', name: declarations_nameOf(node), body: value, block: false };
    // An instance field's value is made with each instance, like a small function.
    return { kind: 'function', name: '', body: value, block: false };
}
function holdsStatements(node) {
    return Boolean(node?.is('block', 'constructor_body', 'switch_block_statement_group'));
}
function standsAsStatement(node) {
    const { parent, role } = node;
    if (parent?.is('switch_rule'))
        return standsAsStatement(parent.ancestor('switch_expression'));
    const isBranch = /^(if|while|do|for|enhanced_for)_statement$/.test(parent?.type ?? '');
    return (holdsStatements(parent) ||
        Boolean(parent?.is('labeled_statement')) ||
        (isBranch && ['consequence', 'alternative', 'body'].includes(role ?? '')));
}
function structure_isStatement(node) {
    // A label must stay next to its loop.
    if (node.parent?.is('labeled_statement'))
        return false;
    const looksLikeOne = node.type.endsWith('_statement') || node.is('local_variable_declaration', 'switch_expression');
    return looksLikeOne && standsAsStatement(node);
}
/** Where code may be put at the top of a body: a constructor's call of another must stay first. */
function topOf(body) {
    const [first] = body.parts;
    return first?.is('explicit_constructor_invocation') ? first.end : body.start + 1;
}
const java_structure_structure = {
    scopeAt: java_structure_scopeAt,
    namespaceAt: (node) => (node.is(...declarations_classTypes) ? declarations_nameOf(node) : undefined),
    isStatement: structure_isStatement,
    // Whatever the compiler lets test code call is open to it.
    isPublic: () => true,
};

;// CONCATENATED MODULE: ./src/languages/java/mutating.ts



const { ArithmeticOperator, ...comparisons } = languages_sites/* commonSwaps */.sp;
const defaultValues = new Map([
    ['boolean', 'false'],
    ['char', "'\\0'"],
    ...['byte', 'short', 'int', 'long', 'float', 'double'].map((type) => [
        type,
        '0',
    ]),
]);
const unchecked = /^(Throwable|Error|(Runtime|Illegal\w+|NumberFormat|NullPointer|ClassCast|Arithmetic)?Exception)$/;
function java_mutating_sitesAt(node) {
    switch (node.type) {
        case 'binary_expression':
            return (0,languages_sites/* swapTokens */.ae)(node, {
                ...comparisons,
                ...(isText(node) ? {} : { ArithmeticOperator }),
                ...(decidesVariables(node) ? {} : { LogicalConnector: { '&&': '||', '||': '&&' } }),
            });
        case 'update_expression':
            return (0,languages_sites/* swapTokens */.ae)(node, { Increment: { '++': '--', '--': '++' } });
        case 'unary_expression':
            return decidesVariables(node) ? [] : (0,languages_sites/* swapTokens */.ae)(node, { RemoveNegation: { '!': ' ' } });
        case 'true':
            return decidesLoop(node) ? [] : [(0,languages_sites/* replace */.HC)(node, 'TrueValue', 'false')];
        case 'false':
            return decidesLoop(node) ? [] : [(0,languages_sites/* replace */.HC)(node, 'FalseValue', 'true')];
        case 'return_statement':
            return mutating_otherResult(node);
        case 'expression_statement':
            return structure_isStatement(node) ? java_mutating_removal(node) : [];
        case 'decimal_integer_literal':
        case 'hex_integer_literal':
        case 'octal_integer_literal':
        case 'binary_integer_literal':
            return nextInteger(node);
        case 'string_literal':
            return [(0,languages_sites/* replace */.HC)(node, 'StringLiteral', node.text === '""' ? '"mutant"' : '""')];
        case 'if_statement':
            return force(node.child('condition')?.parts[0]);
        case 'ternary_expression':
            return force(node.child('condition'));
        case 'argument_list':
            return /^Math\.(min|max)\b/.test(node.parent?.text ?? '') ? [] : swapsOfOneType(node);
        default:
            return [];
    }
}
function isText(node) {
    if (!node)
        return false;
    if (node.is('parenthesized_expression'))
        return isText(node.parts[0]);
    if (node.is('binary_expression'))
        return node.child('operator')?.type === '+' && node.parts.some(isText);
    return node.is('string_literal') || variableAt(node)?.type === 'String';
}
/** The compiler refuses code that such a literal makes unreachable. */
function decidesLoop(literal) {
    const condition = literal.parent?.is('parenthesized_expression') ? literal.parent : literal;
    return (condition.role === 'condition' &&
        Boolean(condition.parent?.is('while_statement', 'for_statement')));
}
/**
 * A `catch` of a checked exception compiles only while something could throw it, so there the old
 * code stays, dead.
 */
function instead(statement, replacement) {
    const catchesChecked = (node) => node !== undefined &&
        (Boolean(node.role === 'body' && node.parent?.parts.some(isCheckedCatch)) ||
            catchesChecked(node.parent));
    if (!calls(statement) || !catchesChecked(statement))
        return replacement || ';';
    return `{ if (false) ${[statement.text, replacement].join(' ').trim()} }`;
}
function isCheckedCatch(clause) {
    const types = clause.is('catch_clause')
        ? clause.parts[0]?.parts.find((part) => part.is('catch_type'))
        : undefined;
    return types?.parts.some(({ text }) => !unchecked.test(text)) ?? false;
}
function mutating_otherResult(statement) {
    const [value] = statement.parts;
    const method = statement.ancestor('method_declaration', 'lambda_expression');
    if (!value || !method?.is('method_declaration'))
        return [];
    const other = (!method.child('dimensions') && defaultValues.get(method.child('type')?.text ?? '')) || 'null';
    if (value.text.replace(/^0(\.0*)?[dfl]?$/i, '0') === other)
        return [];
    return [(0,languages_sites/* replace */.HC)(statement, 'ReturnValue', instead(statement, `return ${other};`))];
}
function java_mutating_removal(statement) {
    const [expression] = statement.parts;
    // An arm of a `switch` cannot be an empty statement.
    const nothing = instead(statement, statement.parent?.is('switch_rule') ? '{}' : '');
    if (expression?.is('method_invocation'))
        return [(0,languages_sites/* replace */.HC)(statement, 'MethodCallRemoval', nothing)];
    const target = expression?.is('assignment_expression') ? expression.child('left') : undefined;
    return target && variableAt(target)?.initialised !== false
        ? [(0,languages_sites/* replace */.HC)(statement, 'RemoveAssignment', nothing)]
        : [];
}
function nextInteger(literal) {
    const [, digits = '', suffix = ''] = /^(.*?)(l?)$/i.exec(literal.text.replaceAll('_', '')) ?? [];
    const next = BigInt(digits.replace(/^0(?=\d)/, '0o')) + 1n;
    return next < 2n ** (suffix ? 63n : 31n)
        ? [(0,languages_sites/* replace */.HC)(literal, 'ConstantReplacement', `${next}${suffix}`)]
        : [];
}
function force(condition) {
    if (!condition || decidesVariables(condition))
        return [];
    return (0,languages_sites/* forceCondition */.hk)(condition, 'true', 'false').map((site) => calls(condition) ? { ...site, forces: undefined } : site);
}
function swapsOfOneType(list) {
    const typeAt = (test) => variableAt(list.parts.find(test))?.type;
    return (0,languages_sites/* swapArguments */.s8)(list, (part) => variableAt(part) !== undefined).filter((site) => typeAt(({ start }) => start === site.start) === typeAt(({ end }) => end === site.end));
}
function java_mutating_isNoise(node) {
    if (node.is('assert_statement'))
        return true;
    if (node.is('variable_declarator'))
        return declarations_nameOf(node) === 'serialVersionUID';
    const call = node.is('expression_statement') ? node.parts[0] : node;
    if (!call?.is('method_invocation'))
        return false;
    const callee = `${call.child('object')?.text ?? ''}.${declarations_nameOf(call)}`;
    return (languages_sites/* loggingCall */.Wj.test(callee) ||
        /(^|\.)log(ger)?\.(fine\w*|severe)$|\.(getLogger|printStackTrace)$/i.test(callee));
}
const java_mutating_mutating = {
    sitesAt: java_mutating_sitesAt,
    isInert: (node) => node.is(...annotationTypes, 'annotation_type_element_declaration', 'switch_label', 'module_declaration'),
    isNoise: java_mutating_isNoise,
};

;// CONCATENATED MODULE: ./src/languages/java/declaring.ts




/** They speak to the compiler, or document an API. */
const declaring_ruleless = (0,pattern/* pattern */.T) `
  ^(Override|Deprecated|Suppress\w+|SafeVarargs|FunctionalInterface|Serial
  |Generated|Nullable|Slf4j|Api\w*|Operation|Schema|Parameter|Tag)$`;
/** Without these nothing compiles or is wired up, which any scenario notices. */
const wiring = (0,pattern/* pattern */.T) `
  ^(Autowired|Inject|Component|Service|Repository|(Rest)?Controller|Configuration
  |Bean|SpringBootApplication|Entity|Id|GeneratedValue|\w+To(One|Many)|Data
  |Getter|Setter|Builder|\w+ArgsConstructor|Retention|Target|Documented)$`;
const simpleName = (annotation) => declarations_nameOf(annotation).replace(/.*\./, '');
function java_declaring_declaredAt(node) {
    if (node.is(...declarations_classTypes, 'annotation_type_declaration'))
        return [{ kind: 'class', names: [declarations_nameOf(node)] }];
    if (node.is('method_declaration', ...constructorTypes))
        return [{ kind: 'function', names: [declarations_nameOf(node)] }];
    if (node.is('enum_constant', 'annotation_type_element_declaration'))
        return [{ kind: 'value', names: [declarations_nameOf(node)] }];
    if (node.is('static_initializer', 'block'))
        return [{ kind: 'effect', names: [] }];
    if (!node.is(...fieldTypes))
        return [];
    return [
        { kind: 'value', names: node.parts.filter((part) => part.role === 'declarator').map(declarations_nameOf) },
    ];
}
function java_declaring_isDecorator(node) {
    return node.is(...annotationTypes) && !declaring_ruleless.test(simpleName(node));
}
function declaring_ruleSitesAt(node) {
    const skips = (part) => languages_sites/* documentation */.TH.test(part.child('key')?.text ?? '');
    if (node.is('annotation_type_element_declaration'))
        return (0,languages_sites/* sitesWithin */.SW)(node, java_mutating_mutating.sitesAt, skips);
    if (!java_declaring_isDecorator(node))
        return [];
    const values = (0,languages_sites/* sitesWithin */.SW)(node, java_mutating_mutating.sitesAt, skips);
    return wiring.test(simpleName(node))
        ? values
        : [(0,languages_sites/* replace */.HC)(node, 'MethodCallRemoval', ''), ...values];
}
const java_declaring_declaring = { declaredAt: java_declaring_declaredAt, isDecorator: java_declaring_isDecorator, ruleSitesAt: declaring_ruleSitesAt };

;// CONCATENATED MODULE: ./src/languages/java/hiding.ts

const java_hiding_hiding = {
    hide({ body }, message) {
        const indent = body.parent?.indent ?? '';
        const failure = `throw new UnsupportedOperationException(${JSON.stringify(message)});`;
        // The compiler ends a record's compact constructor with assignments, which must stay reachable.
        const statement = body.parent?.is('compact_constructor_declaration')
            ? `if (true) ${failure}`
            : failure;
        return [
            {
                start: topOf(body),
                end: body.end - 1,
                replacement: `\n${indent}    ${statement}\n${indent}`,
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/languages/java/switching.ts




const switching_runtime = 'killgate.Killgate';
const whole = (form, node) => ({ form, node, end: node.end });
function innermost(node, edit) {
    const child = node.parts.find(({ start, end }) => start <= edit.start && edit.end <= end);
    return child ? innermost(child, edit) : node;
}
/** Undefined for what lies in no statement of the body, such as the arguments of `super(...)`. */
function hostAt(node, body) {
    const { parent } = node;
    if (node === body || !parent)
        return undefined;
    const isCondition = parent.role === 'condition' && parent.parent?.is('if_statement');
    if (isCondition && !bindsPattern(node))
        return whole('expression', node);
    if (!structure_isStatement(node))
        return hostAt(parent, body);
    if (canAssignLater(node))
        return whole('declaration', node);
    const declares = node.is('local_variable_declaration') || bindsPattern(node.child('condition'));
    if (!declares || !holdsStatements(parent))
        return whole('statements', node);
    // A variable of one `case` can be used by the next.
    if (parent.is('switch_block_statement_group'))
        return hostAt(parent, body);
    return { form: 'statements', node, end: parent.end - 1 };
}
/** Whether `T x = value;` means the same as `T x; x = value;`. */
function canAssignLater(statement) {
    const [declarator, ...others] = statement.parts.filter((part) => part.role === 'declarator');
    return (declarator !== undefined &&
        others.length === 0 &&
        !/^(lombok\.)?va[rl]$/.test(statement.child('type')?.text ?? '') &&
        !declarator.child('value')?.is('array_initializer') &&
        !isCompileTimeConstant(declarator) &&
        declarations_annotationsOf(statement).length === 0);
}
function switching_canSwitch(site, { kind, body, block }) {
    if (block)
        return hostAt(innermost(body, site), body) !== undefined;
    const declaration = body.parent?.parent;
    if (body.parent?.is('lambda_expression') || isCompileTimeConstant(body.parent))
        return false;
    // Only a constant is narrowed without a cast.
    if (/\b(byte|short|char)\b/i.test(declaration.text))
        return false;
    const isLiteral = kind === 'constant' && /_literal$|^(true|false)$/.test(site.node.type);
    if (!isLiteral)
        return !body.is('array_initializer', 'argument_list');
    // A loop's condition, or the value of a local constant, must stay one.
    return !site.node.ancestor('block');
}
function switching_switchBody(scope, variants, guards, text) {
    const { body } = scope;
    const hostOf = (variant) => scope.block ? hostAt(innermost(body, variant), body) : whole('expression', body);
    const hosts = [...(0,collections/* groupBy */.$z)(variants, (variant) => hostOf(variant).node).values()].map((some) => {
        const host = hostOf(some[0]);
        const declarator = host.form === 'declaration' ? host.node.child('declarator') : undefined;
        const start = (declarator?.child('value') ?? host.node).start;
        const assignment = declarator ? `${declarations_nameOf(declarator)}=` : '';
        const copies = some.map((variant) => {
            const within = (guard) => start < guard.start &&
                guard.start <= host.end &&
                (guard.start <= variant.start || guard.start >= variant.end);
            const copy = (0,syntax_text/* applyEdits */.ct)(text, [...balanced(guards.filter(within)), variant], start, host.end);
            const test = `${switching_runtime}.active==${variant.number}`;
            const choice = host.form === 'expression' ? `${test}?(${copy}):` : `if(${test}){${assignment}${copy}}else `;
            // The marks let the build leave out a copy that does not compile.
            return `/*<killgate ${variant.number}*/${choice}/*killgate>*/`;
        });
        const [open, close] = host.form === 'expression' ? [`(${copies.join('')}(`, '))'] : [`{${copies.join('')}{`, '}}'];
        const equals = declarator?.children.find((child) => child.is('='));
        const opening = declarator && equals
            ? (0,syntax_text/* insert */.Yr)(equals.start, `;${open}${declarations_nameOf(declarator)}`)
            : (0,syntax_text/* insert */.Yr)(start, open);
        return { opening, closing: (0,syntax_text/* insert */.Yr)(host.end, close) };
    });
    const innerFirst = (0,collections/* sortBy */.Ul)(hosts, ({ opening }) => -opening.start);
    return [
        // An edit that comes first counts as opening a node, and none of these may be sorted apart from
        // the rest.
        (0,syntax_text/* insert */.Yr)(body.start, ''),
        ...innerFirst.map(({ closing }) => closing),
        ...innerFirst.toReversed().map(({ opening }) => opening),
    ];
}
/**
 * A loop whose body is the host itself has its guard outside the copy, yet that guard ends where
 * the copy does.
 */
function balanced(guards) {
    let depth = 0;
    return (0,collections/* sortBy */.Ul)(guards, ({ start }) => start).filter(({ replacement }) => {
        if (replacement === '}' && depth === 0)
            return false;
        depth += replacement === '}' ? -1 : 1;
        return true;
    });
}

;// CONCATENATED MODULE: ./src/languages/java/instrumenting.ts




function braced(statement, call, ending = '') {
    return [(0,syntax_text/* insert */.Yr)(statement.start, `{${switching_runtime}.${call};`), (0,syntax_text/* insert */.Yr)(statement.end, `${ending}}`)];
}
/** The run-time class needs no import. A file has loaded when one of its classes is initialised. */
function java_instrumenting_prologue(root, _folder, call) {
    const bodies = call ? root.parts.flatMap((type) => type.child('body') ?? []) : [];
    return bodies.flatMap((body) => {
        const block = `static{${switching_runtime}.${call};}`;
        if (body.is('class_body'))
            return [(0,syntax_text/* insert */.Yr)(body.start + 1, block)];
        return body.is('enum_body') ? [(0,syntax_text/* insert */.Yr)(body.end - 1, `;${block}`)] : [];
    });
}
function java_instrumenting_onEntry({ body, block }, call) {
    if (block)
        return [(0,syntax_text/* insert */.Yr)(topOf(body), `${switching_runtime}.${call};`)];
    if (body.parent?.is('lambda_expression'))
        return braced(body, call, ';');
    return [(0,syntax_text/* insert */.Yr)(body.ancestor(...fieldTypes)?.start, `{${switching_runtime}.${call};}`)];
}
const java_instrumenting_instrumenting = {
    runtime: 'languages/java/Killgate.java',
    prologue: java_instrumenting_prologue,
    onEntry: java_instrumenting_onEntry,
    beforeStatement: (statement, call) => holdsStatements(statement.parent)
        ? [(0,syntax_text/* insert */.Yr)(statement.start, `${switching_runtime}.${call};`)]
        : braced(statement, call),
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `)&&${switching_runtime}.${whenTrue}||!${switching_runtime}.${whenFalse})`),
    ],
    // The condition stays as it is, since `while (true)` tells the compiler what follows the loop.
    guardLoop: (node) => node.is('while_statement', 'do_statement', 'for_statement')
        ? braced(node.child('body'), 'tick()')
        : [],
    canSwitch: switching_canSwitch,
    switchBody: switching_switchBody,
};

;// CONCATENATED MODULE: ./src/languages/java/outlining.ts




const harmlessAnnotation = (0,pattern/* pattern */.T) `
  (^|\.)(Override|SuppressWarnings|Deprecated|SafeVarargs
  |FunctionalInterface|SneakyThrows|Nullable|\w*Test|DisplayName)$`;
const newContainer = /new (\w*(List|Map|Set|Deque)|Atomic\w+|StringBuilder|BigDecimal)\b/;
const outlining_harmlessCall = (0,pattern/* pattern */.T) `
  ^(${newContainer}|(List|Map|Set|Path|Duration)\.of|Arrays\.asList|Pattern\.compile)`;
/** Checks whose names do not say so. AssertJ and REST Assured start theirs with `then`. */
const failing = /^(then|orElseThrow|require\w+)$/;
const stepPackage = /^io\.cucumber\.java\.[a-z][a-z_]*(\.\w+)?$/;
function java_outlining_spelling(node) {
    if (node.is('string_literal'))
        return JSON.stringify(node.text.replaceAll('\r\n', '\n'));
    if (/_(integer|point)_literal$/.test(node.type))
        return node.text.toLowerCase().replaceAll('_', '');
    return node.is('marker_annotation', 'annotation') &&
        /^(Override|SuppressWarnings)$/.test(declarations_nameOf(node))
        ? ''
        : undefined;
}
/** Without its semicolons, `for (; a(); )` would read as `for (;; a())`. */
function outlining_distinction(node, print) {
    if (!node.is('for_statement') ||
        ['init', 'condition', 'update'].every((role) => node.child(role)))
        return undefined;
    return `(for ${node.parts.map((part) => `${part.role}:${print(part)}`).join(' ')})`;
}
/**
 * Whether evaluating it does nothing but make a value. The lambdas inside it are not run by that.
 */
function outlining_isPure(node) {
    if (node.is('lambda_expression'))
        return true;
    if (node.is('method_invocation', 'object_creation_expression') && !outlining_harmlessCall.test(node.text))
        return false;
    return (!node.is('assignment_expression', 'update_expression', 'class_body') && node.parts.every(outlining_isPure));
}
/**
 * Lambda steps are registered in a constructor or a method. Each is a unit, and the rest of that
 * body acts for all.
 */
function registeringUnits(node) {
    const statements = node.child('body')?.parts ?? (node.is('block') ? node.parts : []);
    const steps = statements.filter((statement) => registersStep(statement.parts[0]));
    if (steps.length === 0)
        return undefined;
    const heading = node.is('block') ? [] : node.parts.filter((part) => part.role !== 'body');
    const acting = steps.flatMap((step) => step.parts[0]?.child('arguments')?.parts.filter((one) => !outlining_isPure(one)) ?? []);
    return [
        (0,effects/* effect */.QZ)(node, [
            ...heading,
            ...statements.filter((statement) => !steps.includes(statement)),
            ...acting,
        ]),
        ...steps.map((step) => ({ kind: 'step', name: '', node: step })),
    ];
}
function membersOf(body) {
    return (body?.parts ?? []).flatMap((part) => part.is('enum_body_declarations') ? part.parts : [part]);
}
/**
 * Source that is handed an instance can read a field that no test code names, and so can generated
 * methods.
 */
function readableFields(members, isAnnotated) {
    const isOpen = (field) => !modifiersOf(field).some((one) => one.is('private', 'static')) &&
        field.parts.some((part) => part.child('value'));
    return members.filter((member) => member.is(...fieldTypes) && (isAnnotated || isOpen(member)));
}
function java_outlining_unitsAt(node, owner, isStep) {
    const annotations = declarations_annotationsOf(node);
    // Any other annotation can make a framework run the code, or stop running it, for every scenario.
    const harmless = annotations.every((name) => harmlessAnnotation.test(name) || isStep(name));
    const name = declarations_nameOf(node);
    if (node.is(...declarations_classTypes)) {
        const members = membersOf(node.child('body'));
        const parts = [
            ...node.parts.filter((part) => part.role !== 'body'),
            ...members.filter((m) => m.is('enum_constant')),
        ];
        // What a class inherits acts without being named.
        const inherits = node.parts.some((part) => part.is('superclass', 'super_interfaces', 'extends_interfaces'));
        const inner = members.flatMap((member) => member.is('enum_constant') ? [] : java_outlining_unitsAt(member, `${name}.`, isStep));
        const fields = inner.some(({ kind }) => kind === 'step')
            ? []
            : readableFields(members, !harmless);
        const instance = fields.length > 0 ? [{ kind: 'binding', name, node, parts: fields }] : [];
        return [
            { kind: harmless && !inherits ? 'binding' : 'effect', name, node, parts },
            ...instance,
            ...inner,
        ];
    }
    if (!harmless)
        return [(0,effects/* effect */.QZ)(node)];
    if (node.is(...fieldTypes)) {
        if (!outlining_isPure(node))
            return [(0,effects/* effect */.QZ)(node)];
        const declarators = node.parts.filter((part) => part.role === 'declarator');
        return declarators.map((declarator) => ({
            kind: 'binding',
            name: owner + declarations_nameOf(declarator),
            node,
        }));
    }
    if (annotations.some(isStep))
        return [{ kind: 'step', name, node }];
    const registering = registeringUnits(node);
    if (registering)
        return registering;
    if (!node.is('method_declaration', ...constructorTypes))
        return [(0,effects/* effect */.QZ)(node)];
    // With other parameters or modifiers, a call may come to mean an overload or an inherited method.
    const parameters = node
        .child('parameters')
        ?.parts.map((parameter) => (parameter.child('type') ?? parameter).text);
    const manner = [...modifiersOf(node).map(({ text }) => text), ...(parameters ?? [])].join();
    return [{ kind: node.child('body') ? 'function' : 'binding', name: owner + name, node, manner }];
}
function importUnit(node) {
    if (node.parts.some((part) => part.is('asterisk')))
        return (0,effects/* effect */.QZ)(node);
    const path = node.parts[0];
    return { kind: 'binding', name: declarations_nameOf(path), node, from: path.child('scope')?.text ?? '' };
}
function java_outlining_unitsOf(root) {
    const imports = root.parts.filter((node) => node.is('import_declaration')).map(importUnit);
    const isStep = (annotation) => /^(Given|When|Then|And|But)$/.test(annotation) ||
        stepPackage.test(imports.find(({ name }) => name === annotation)?.from ?? annotation);
    // For the compiler, an escaped line break ends a comment.
    const disguised = root.all((node) => node.isComment && /\\u+00(0[ad]|2[af])/i.test(node.text));
    const units = root.parts.flatMap((node) => node.is('import_declaration') ? [] : java_outlining_unitsAt(node, '', isStep));
    const annotations = units.flatMap(({ node }) => declarations_annotationsOf(node));
    const isUnitTest = annotations.some((name) => /(^|\.)(Parameterized|Repeated|Arch)?Test$/.test(name));
    // Only a class at the top of its file can report that it has loaded.
    const isSilent = ({ node }) => node.is('interface_declaration') || (node.is(...declarations_classTypes) && node.parent !== root);
    const isScanned = imports.some(({ node }) => node.text.includes('io.cucumber.')) ||
        (!isUnitTest &&
            (annotations.some((name) => !harmlessAnnotation.test(name)) || units.some(isSilent)));
    return [
        ...imports,
        ...units.map((unit) => (isScanned ? { ...unit, scanned: true } : unit)),
        ...disguised.map(({ text }) => ({ kind: 'effect', name: text, node: root.children[0] })),
    ];
}
function signalsFailure(node) {
    if (!node.is('method_invocation'))
        return node.is('throw_statement', 'assert_statement');
    return failing.test(declarations_nameOf(node)) || /assert/i.test(node.child('object')?.text ?? '');
}
const java_outlining_outlining = {
    spelling: java_outlining_spelling,
    distinction: outlining_distinction,
    unitsOf: java_outlining_unitsOf,
    signalsFailure,
    calleeOf: (node) => (node.is('method_invocation') ? node.child('name') : undefined),
};

;// CONCATENATED MODULE: ./src/languages/java/respellings.ts
const java_respellings_respellings = [
    // case Shape.Circle(var radius)
    [/(?<=\b(?:case|instanceof)\s[\w\s.,(]*)\.(?=[A-Z]\w*\()/g, '_'],
    [/(?<=\bcase\s+)final\b/g, ' '],
    // case Circle _, Square _
    [/(?<=\bcase\s+[\w.]+ _)(?:,\s*[\w.]+ _)+/g, ' '],
    // String @Nullable ... names
    [/@[\w.]+(?=\s*\.\.\.)/g, ' '],
    [/(?<=\bimport\s+)module(?=\s+\w)/g, ' '],
];

;// CONCATENATED MODULE: ./src/languages/java/watching.ts




const standalone = (0,pattern/* pattern */.T) `
  ^(method_invocation|identifier|this|(field|array)_access
  |(object_creation|cast|binary)_expression)$`;
/**
 * Only a value that has a type of its own is sure to compile as an argument. Nothing is lost with a
 * receipt.
 */
function canPass(node) {
    const isClass = node.is('identifier', 'field_access') && /^\p{Lu}/u.test((node.child('field') ?? node).text);
    const isInferred = node.has((part) => part.is('type_arguments') && part.parts.length === 0);
    return standalone.test(node.type) && !isClass && !isInferred && !bindsPattern(node);
}
const watching_watching = {
    watch: (expression, call, site) => call === 'answer' || canPass(expression)
        ? [(0,syntax_text/* insert */.Yr)(expression.start, `${switching_runtime}.${call}(${site},`), (0,syntax_text/* insert */.Yr)(expression.end, ')')]
        : [],
};

;// CONCATENATED MODULE: ./src/languages/java/java.ts








const java = {
    grammars: { '.java': 'java' },
    respellings: java_respellings_respellings,
    ...java_mutating_mutating,
    ...java_structure_structure,
    ...java_declaring_declaring,
    ...java_instrumenting_instrumenting,
    ...java_outlining_outlining,
    ...watching_watching,
    ...java_hiding_hiding,
};

;// CONCATENATED MODULE: ./src/languages/java/loading.ts




const moduleOf = (path) => /^(.*?\/)??(?=src\/)/.exec(path)?.[0] ?? '';
const packageOf = (path) => external_node_path_.posix.dirname(path.replace(/^.*?\bjava\//, '')).replaceAll('/', '.');
/** The folders of the modules that one depends on. */
function modulesSeenFrom(module, index) {
    const builds = ['pom.xml', 'build.gradle', 'build.gradle.kts'];
    const text = builds.map((name) => index.text(module + name)).join('\n');
    const wanted = new Set((0,loading/* captures */.Ms)(text, /(?:<dependency>.*?<artifactId>|project\([^)]*:)([\w.-]+)/gs));
    const artifactOf = (build) => /<artifactId>([^<]+)/.exec(index.text(build).replace(/<parent>.*?<\/parent>/s, ''))?.[1] ??
        external_node_path_.posix.basename(external_node_path_.posix.dirname(build));
    const others = builds.flatMap(index.endingWith).filter((build) => wanted.has(artifactOf(build)));
    return others.map((build) => build.replace(/[^/]+$/, ''));
}
/**
 * Cucumber scans the packages of its glue, or else the runner's own, in every module on the class
 * path.
 */
function scanned(path, text, index) {
    const named = (0,loading/* captures */.Ms)(text, /glue\w*\W+(?:value\W+)?([\w.,"\s]+)/gi).flatMap((list) => list.match(/[\w.]+/g) ?? []);
    const packages = named.length === 0 && /@(Suite|RunWith)\b/.test(text) ? [packageOf(path)] : named;
    if (packages.length === 0)
        return [];
    const folders = modulesSeenFrom(moduleOf(path), index).flatMap((module) => ['main', 'test'].flatMap((set) => packages.map((name) => `${module}src/${set}/java/${name.replaceAll('.', '/')}`)));
    return folders.flatMap(index.below);
}
function loading_importsOf(path, index) {
    const text = index.text(path);
    const isVisible = (file) => packageOf(file) === packageOf(path) || text.includes(`${packageOf(file)}.`);
    const classes = (0,collections/* unique */.Am)((0,loading/* captures */.Ms)(text, /\b([A-Z]\w*)/g)).flatMap((name) => (0,loading/* nearest */.pA)(index.endingWith(`${name}.java`).filter(isVisible), path));
    return [...classes, ...scanned(path, text, index)];
}
const loading_testPackage = (0,pattern/* pattern */.T) `
  (org\.(junit|testng|assertj|hamcrest|mockito|awaitility|testcontainers)
  |io\.restassured|com\.google\.common\.truth)`;
const java_loading_loading = {
    importsOf: loading_importsOf,
    testLibrary: (0,pattern/* patternWith */.L)('m') `^import\s+(static\s+)?${loading_testPackage}\.`,
    functionStart: /^\s*((public|protected|private|static)\s[^=;]*|void\s+\w+\s*)\(/,
};

;// CONCATENATED MODULE: ./src/languages/java/project.ts

const buildFile = /^(pom\.xml|.+\.gradle(\.kts)?|libs\.versions\.toml)$/;
const classes = (folder, names) => names.split(' ').map((name) => `${folder}/${name}.java`);
/** What builds a project and serves a suite, whatever its framework. */
const javaFiles = [
    ...classes('building', 'Archive Cache Compilation Folders Javac Options Outline Project Resources Source SourceSet'),
    ...classes('building', 'EventSpy Gradle Kotlin Maven MavenSpy Resolver Surefire Tool Xml'),
    'building/killgate-javac.sh',
    'building/killgate.gradle',
    ...classes('probe', 'Channel Isolation Json Leftovers Origins Refusal Reporter Server Trace'),
    ...classes('probe', 'Alarm Databases SpringContexts'),
    ...classes('probe', 'Answers Responses Shown WrongValue'),
].map((path) => `languages/java/${path}`);
function java_project_environment(root) {
    return [
        `export KILLGATE_ROOT=${(0,wording/* shellWord */.r7)(root)}`,
        // Maven's image sets it, and the wrapper would take it for a goal.
        'unset MAVEN_CONFIG',
        // With no locale, a JVM cannot open a file whose name is not ASCII.
        '[ -n "$LC_ALL$LC_CTYPE$LANG" ] || export LANG=C.UTF-8',
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/languages/java/setup.ts


const usualJdk = 21;
/** The releases for which images are kept. */
const jdks = [11, 17, 21, 25];
/** The version that a Gradle script asks of its JDK. */
function toolchainVersion(scripts) {
    const [, version] = /(?:JavaLanguageVersion\.of|jvmToolchain)\(\s*["']?(\d+)/.exec(scripts) ?? [];
    return version ? Number(version) : undefined;
}
function isGradle({ paths }) {
    return !paths.includes('pom.xml') && paths.some((path) => /\.gradle(\.kts)?$/.test(path));
}
/** The wrapper, from the working directory, or else the program. */
function toolOf(project) {
    const name = isGradle(project) ? 'gradle' : 'mvn';
    const folder = nearest(project, `${name}w`);
    return folder === undefined ? name : `${folder || './'}${name}w`;
}
const mavenLevel = /<(?:java\.version|maven\.compiler\.(?:release|source)|release)>/;
/** The first JDK that can compile the project, unless its Gradle is too old to run on that. */
function jdkVersion(project) {
    const folders = ['', ...project.above];
    const texts = folders.flatMap((folder) => ['pom.xml', 'build.gradle', 'build.gradle.kts'].map((name) => project.read(folder + name) ?? ''));
    const level = (0,pattern/* pattern */.T) `(?:${mavenLevel}|JavaVersion\.VERSION_)(\d\d)`;
    const wanted = toolchainVersion(texts.join('\n')) ?? Number(level.exec(texts.join('\n'))?.[1] ?? 0);
    const wrapper = nearestText(project, 'gradle/wrapper/gradle-wrapper.properties');
    const [, major = 99, minor = 0] = /gradle-(\d+)\.(\d+)/.exec(wrapper)?.map(Number) ?? [];
    const gradle = major * 100 + minor;
    const usual = gradle < 703 ? 11 : gradle < 805 ? 17 : usualJdk;
    return wanted > usual ? (jdks.find((version) => version >= wanted) ?? wanted) : usual;
}
/** The folder of the outermost POM that has the working directory among its modules. */
function reactorOf({ above, read }) {
    const aggregates = (folder) => /<module>/.test(read(`${folder}pom.xml`) ?? '');
    return above.findLast(aggregates);
}
function withMaven(project) {
    const reactor = reactorOf(project);
    const wrapper = nearest(project, 'mvnw');
    const tool = wrapper === undefined ? 'mvn' : `sh "$here/${wrapper}mvnw"`;
    const module = reactor ? ` --also-make --projects "\${here#"$PWD"/}"` : '';
    const command = `${tool} -B -q test-compile -Dmaven.compiler.failOnError=false${module}`;
    return wrapper === undefined && !reactor ? command : `here=$PWD && ${inFolder(reactor, command)}`;
}
/**
 * Downloads all that the tool will need without a network. Code that does not compile is for the
 * gate to report.
 */
function downloadCommand(project) {
    if (!isGradle(project))
        return withMaven(project);
    const wanted = 'p.configurations.findAll { it.canBeResolved && it.name =~ /(Classpath|nnotationProcessor)$/ }';
    // With no toolchain, the libraries are those for the JDK that is there.
    const anyJdk = 'p.afterEvaluate { ' +
        'p.extensions.findByName("java")?.toolchain?.languageVersion?.set((Object) null) }';
    const script = `allprojects { p -> ${anyJdk}; ` +
        `p.tasks.register("download") { doLast { ${wanted}*.resolve() } } }`;
    const tool = toolOf(project).replace(/^\./, 'sh .');
    const flags = '-q --no-daemon --no-configuration-cache -I /tmp/download.gradle';
    return `echo '${script}' >/tmp/download.gradle && ${tool} ${flags} download`;
}
function javaSetup(project) {
    const jdk = jdkVersion(project);
    const hasChecksum = /^distributionSha256Sum/m.test(nearestText(project, '.mvn/wrapper/maven-wrapper.properties'));
    const mends = [
        // Maven's image sets it, and the wrapper would take it for a goal.
        ...(toolOf(project).endsWith('mvnw') ? ['unset MAVEN_CONFIG'] : []),
        // Without unzip the wrapper takes another archive, which has another checksum.
        ...(hasChecksum
            ? ['{ command -v unzip || { apt-get update && apt-get install --yes unzip; }; } >/dev/null']
            : []),
    ];
    return {
        image: toolOf(project) === 'gradle' ? `gradle:jdk${jdk}` : `maven:3.9-eclipse-temurin-${jdk}`,
        setup: [...mends, downloadCommand(project)].join(' && '),
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/languages/java/installed.ts





const gradleLibraries = '/killgate/gradle';
/** Java takes the account's folder for its home, whatever HOME says. */
function inHome({ home }, name) {
    return ([home, accountHome() ?? home].map((folder) => (0,external_node_path_.join)(folder, name)).find(external_node_fs_.existsSync) ??
        (0,external_node_path_.join)(home, name));
}
function accountHome() {
    try {
        return (0,external_node_os_.userInfo)().homedir;
    }
    catch {
        return undefined;
    }
}
function gradleHome(machine) {
    return machine.env.GRADLE_USER_HOME || inHome(machine, '.gradle');
}
/**
 * The job's JDK, unless the build's toolchain is a later one that setup-java, Gradle or the
 * system has installed.
 */
function jdkOf(machine) {
    const { env } = machine;
    const gradle = gradleHome(machine);
    const versionOf = (jdk = '') => Number(/^JAVA_VERSION="(\d+)/m.exec((0,installed/* textAt */.$6)(jdk, 'release'))?.[1]);
    const scripts = (0,installed/* foldersUp */.TS)(machine).flatMap((folder) => (0,installed/* matching */.wC)(folder, 'build.gradle{,.kts}'));
    const wanted = toolchainVersion(scripts.map((path) => (0,installed/* textAt */.$6)(path)).join('\n'));
    if (!wanted || versionOf(env.JAVA_HOME) >= wanted)
        return env.JAVA_HOME;
    const named = Object.entries(env).flatMap(([name, value]) => (name.startsWith('JAVA_HOME_') && value) || []);
    const others = [
        ...named,
        ...(0,installed/* matching */.wC)(gradle, 'jdks/*'),
        ...(0,installed/* matching */.wC)(gradle, 'jdks/*/*'),
        ...(0,installed/* matching */.wC)('/usr/lib/jvm', '*'),
    ];
    return (others.find((jdk) => versionOf(jdk) === wanted && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(jdk, 'bin/javac'))) ??
        env.JAVA_HOME);
}
function installed_activation(machine) {
    const jdk = jdkOf(machine);
    return jdk ? { JAVA_HOME: jdk } : {};
}
function java_installed_installed(machine) {
    const { env } = machine;
    const maven = env.MAVEN_USER_HOME || inHome(machine, '.m2');
    const gradle = gradleHome(machine);
    const settings = (0,installed/* textAt */.$6)(maven, 'settings.xml').replace(/<!--.*?-->/gs, '');
    const [, given] = /-Dmaven\.repo\.local=(\/\S+)/.exec(`${env.MAVEN_ARGS} ${env.MAVEN_OPTS}`) ??
        /<localRepository>\s*(\/[^<]*?)\s*</.exec(settings) ??
        [];
    const repository = given ?? (0,external_node_path_.join)(maven, 'repository');
    const jdk = env.JAVA_HOME;
    const options = [
        `-Dmaven.repo.local=${repository}`,
        // Maven notes which repository each file came from, and those of settings.xml are not known to
        // a worker.
        '-Daether.enhancedLocalRepository.trackingFilename=none',
        '-Daether.lrm.enhanced.trackingFilename=none',
        '-Daether.syncContext.named.factory=noop',
    ];
    return {
        programs: ['javac', 'java', 'mvn', 'gradle'],
        paths: [
            ...(jdk ? [jdk] : []),
            repository,
            (0,external_node_path_.join)(maven, 'wrapper'),
            // Gradle's wrapper writes a lock beside what it has unpacked.
            ...(0,installed/* matching */.wC)(gradle, 'wrapper/dists/*/*/gradle-*').filter((path) => !/\.(zip|lck|part)$/.test(path)),
            [(0,external_node_path_.join)(gradle, 'caches/modules-2'), `${gradleLibraries}/modules-2`],
        ],
        env: {
            JAVA_HOME: jdk,
            MAVEN_USER_HOME: maven,
            MAVEN_OPTS: options.join(' '),
            GRADLE_USER_HOME: gradle,
            GRADLE_RO_DEP_CACHE: gradleLibraries,
            KILLGATE_OFFLINE: '1',
        },
    };
}

;// CONCATENATED MODULE: ./src/languages/java/toolchain.ts


const javaToolchain = {
    steps: (project) => [
        {
            uses: 'actions/setup-java@v5',
            with: { distribution: 'temurin', 'java-version': String(jdkVersion(project)) },
        },
    ],
    download: downloadCommand,
    activation: installed_activation,
    installed: java_installed_installed,
};

;// CONCATENATED MODULE: ./src/frameworks/cucumber-jvm/cucumber-jvm.ts











const importsCucumber = /^\s*import\s+(static\s+)?io\.cucumber\.(java8?|junit|spring|testng)\b/;
const includesEngine = /@IncludeEngines\([^)]*"cucumber"/;
const cucumber_jvm_glue = (0,pattern/* patternWith */.L)('m') `${importsCucumber}|${includesEngine}`;
const runner = /^\s*@(Suite|CucumberOptions|Cucumber|RunWith\(\s*Cucumber(\.|::)class\s*\))(?![\w.])/m;
function cucumber_jvm_configIn(name, text) {
    if (/^((cucumber|junit-platform)\.properties|testng.*\.xml)$/.test(name))
        return text();
    if (/\.(java|kt)$/.test(name))
        return runner.test(text()) && cucumber_jvm_glue.test(text()) ? text() : undefined;
    return buildConfigIn(name, text);
}
function cucumber_jvm_source({ paths, above, read }) {
    const conventional = '**/src/main/java/**/*.java';
    if (paths.some((path) => /(^|\/)src\/main\/java\/.*\.java$/.test(path)))
        return [conventional, '!{buildSrc,build-logic}/**', ...layout/* notSource */.v4];
    // A module that holds only the suite tests its siblings.
    const build = above.findLast((folder) => read(`${folder}pom.xml`)?.includes('<module>') ||
        ['settings.gradle', 'settings.gradle.kts'].some((name) => read(folder + name)));
    return build
        ? [build + conventional, `!${build}{buildSrc,build-logic}/**`]
        : ['**/*.java', '!{buildSrc,build-logic}/**', ...layout/* notSource */.v4];
}
const cucumber_jvm_commandFor = ({ file, line }, args, project) => {
    // Tests run in their module's folder, and a path on the class path is the same from anywhere.
    const path = file.replace(/^(.*\/)?src\/[^/]+\/resources\//, 'classpath:');
    const features = `-Dcucumber.features=${path}:${line}`;
    const [tool, flags] = [toolOf(project), args.filter((arg) => /^-[PD]./.test(arg))];
    if (tool.includes('mvn'))
        return [tool, 'verify', ...flags, features];
    // Gradle gives its own properties to no test.
    return ['env', `JAVA_TOOL_OPTIONS='${features}'`, tool, 'cleanTest', 'test', '--info', ...flags];
};
const cucumberJvm = {
    language: java,
    loading: java_loading_loading,
    command: cucumberJvmCommand,
    isUsedBy: ({ paths, read }) => paths.some((path) => buildFile.test(external_node_path_.posix.basename(path)) && read(path)?.includes('io.cucumber')) ||
        (paths.some(scenario/* isFeature */.lQ) &&
            paths.some((path) => path.endsWith('.java') && cucumber_jvm_glue.test(read(path) ?? ''))),
    conventions: (project) => ({
        source: cucumber_jvm_source(project),
        tests: [...(0,layout/* testFolders */.yr)(project), '**/src/!(main)/{java,kotlin,resources}/**'],
        ...javaSetup(project),
        'runner-args': '',
        build: '',
        env: [],
    }),
    glue: cucumber_jvm_glue,
    configIn: cucumber_jvm_configIn,
    readsConfigAbove: true,
    readsConfigBelow: true,
    nestedSteps: [],
    commandFor: cucumber_jvm_commandFor,
    toolchain: javaToolchain,
    installHint: 'Install a JDK, 11 or later, and Maven or Gradle unless the project has a wrapper. ' +
        'Its tests must depend on Cucumber 6, 7 or 8.',
    dependencyFolders: [],
    cacheFolders: [],
    probeFiles: [
        'frameworks/cucumber-jvm/killgate-cucumber-jvm.sh',
        ...[
            'ClassRules',
            'Configuration',
            'Engine',
            'Launch',
            'NoObjects',
            'PlatformSuite',
            'Probe',
            'Reflection',
            'Scenario',
            'Tasks',
        ].map((name) => `frameworks/cucumber-jvm/${name}.java`),
        ...javaFiles,
    ],
    interpreter: 'sh',
    prepares: true,
    shortcuts: { rereadsFeatures: true, rebuilds: true, interrupts: true },
    environment: java_project_environment,
};

;// CONCATENATED MODULE: ./src/languages/ruby/loading.ts




const withExtension = (name) => name.replace(/(\.rb)?$/, '.rb');
function ruby_loading_importsOf(path, index) {
    const text = index.text(path);
    const required = (0,loading/* captures */.Ms)(text, /\b(?:require|require_relative|load|autoload)\b[^'"\n]*['"]([^'"\n]+)['"]/g);
    const named = required.map(withExtension).flatMap((name) => {
        // File.expand_path is given a folder or a file to start from.
        const beside = ['..', '.'].map((start) => external_node_path_.posix.join(path, start, name)).filter(index.has);
        return beside.length > 0
            ? beside
            : (0,loading/* nearest */.pA)(index.endingWith(name.replace(/^(.*\}|[./])+/, '')), path);
    });
    // An autoloader finds `OrderPage` in order_page.rb.
    const autoloaded = (0,collections/* unique */.Am)((0,loading/* captures */.Ms)(text, /\b([A-Z][a-z]\w*)/g)).flatMap((constant) => {
        const name = withExtension(constant.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase());
        return (0,loading/* nearest */.pA)(index.endingWith(name), path);
    });
    return [...named, ...autoloaded];
}
const requiresTestGem = /^\s*require\s*\(?['"](rspec|minitest|test\/unit|capybara|webmock|factory_bot|site_prism|aruba)\b/;
const testConstant = /\b(RSpec::Matchers|Minitest::Assertions|Capybara::DSL|SitePrism::Page|FactoryBot\.define)\b/;
const ruby_loading_loading = {
    importsOf: ruby_loading_importsOf,
    testLibrary: (0,pattern/* patternWith */.L)('m') `${requiresTestGem}|${testConstant}`,
    functionStart: /^\s*def\s/,
};

;// CONCATENATED MODULE: ./src/languages/ruby/project.ts



/**
 * Names the nearest Gemfile whose bundle has been installed and holds the gem. A lock file shows
 * both.
 */
function findBundle(root, gem) {
    const locks = (lock) => `grep -qs '^    ${gem} (' "$folder/${lock}"`;
    const aboveRoot = (0,wording/* shellWord */.r7)(external_node_path_.posix.dirname(root));
    return `folder=$PWD
while [ -z "$BUNDLE_GEMFILE" ] && [ "$folder" != ${aboveRoot} ] && [ -n "$folder" ]; do
  if ${locks('Gemfile.lock')}; then export BUNDLE_GEMFILE="$folder/Gemfile"; fi
  if ${locks('gems.locked')}; then export BUNDLE_GEMFILE="$folder/gems.rb"; fi
  folder=\${folder%/*}
done`;
}
/**
 * An installed copy of the project's gem would hide every mutant, so the mutated one comes first.
 */
function ruby_project_environment(root, source, gem) {
    const libraries = (0,collections/* unique */.Am)(source.flatMap((path) => /^(.*?\/)??lib(?=\/)/.exec(path)?.[0] ?? []));
    const search = libraries.map((folder) => external_node_path_.posix.join(root, folder)).join(':');
    return [
        findBundle(root, gem),
        ...(search ? [`export RUBYLIB=${(0,wording/* shellWord */.r7)(search)}"\${RUBYLIB:+:$RUBYLIB}"`] : []),
        // Both keep loaded code from one run for the next.
        'export DISABLE_SPRING=1 DISABLE_BOOTSNAP=1',
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/languages/ruby/structure.ts
const methodTypes = ['method', 'singleton_method'];
const blockTypes = ['block', 'do_block'];
const clauseTypes = ['rescue', 'else', 'ensure'];
const listTypes = [
    'program',
    'body_statement',
    'block_body',
    'begin',
    'then',
    'else',
    'ensure',
    'do',
];
function ruby_structure_nameOf(definition) {
    return definition.child('name')?.text ?? '';
}
/** The name of the method that a call names. */
function methodOf(node) {
    return (node.is('call') && node.child('method')?.text) || '';
}
function statementsOf(list) {
    return list.parts.filter((part) => !part.is(...clauseTypes, 'heredoc_body', 'empty_statement', 'uninterpreted'));
}
/**
 * The `a` of `a if b`. That of a loop is left alone, since only a bare `begin … end while b` runs
 * before its test.
 */
function isModified(node) {
    return node.role === 'body' && Boolean(node.parent?.is('if_modifier', 'unless_modifier'));
}
function isWholeStatement(node) {
    const isListed = node.named && !node.isComment && Boolean(node.parent?.is(...listTypes));
    return (isModified(node) ||
        (isListed && !node.is(...clauseTypes, 'heredoc_body', 'empty_statement', 'uninterpreted')));
}
/**
 * A heredoc's text lies apart from its `<<NAME`, so a piece of code can hold one without the other.
 */
function splitsHeredoc(node) {
    let open = 0;
    for (const part of node.all((part) => part.is('heredoc_beginning', 'heredoc_body'))) {
        open += part.is('heredoc_body') ? -1 : 1;
        if (open < 0)
            return true;
    }
    return open > 0;
}
function ruby_structure_scopeAt(node) {
    if (node.is(...methodTypes, ...blockTypes)) {
        // An empty one must still report that it ran, so its closing token stands for its body.
        const body = node.child('body') ?? node.children.at(-1);
        return {
            kind: 'function',
            name: ruby_structure_nameOf(node),
            body,
            block: !node.children.some((child) => child.is('=')),
        };
    }
    const target = node.is('assignment', 'operator_assignment') ? node.child('left') : undefined;
    const value = node.child('right');
    if (!target?.is('constant', 'scope_resolution') || !value)
        return undefined;
    return {
        kind: 'constant',
        name: (target.child('name') ?? target).text,
        body: value,
        block: false,
    };
}
const ruby_structure_structure = {
    scopeAt: ruby_structure_scopeAt,
    namespaceAt: (node) => (node.is('class', 'module') ? ruby_structure_nameOf(node) : undefined),
    isStatement: (node) => node.is('elsif') || isWholeStatement(node),
    // Ruby itself keeps test code from calling a private method.
    isPublic: (name) => !name.startsWith('_'),
};

;// CONCATENATED MODULE: ./src/languages/ruby/declaring.ts


const lastName = (node) => (node.is('scope_resolution') ? ruby_structure_nameOf(node) : node.text);
function ruby_declaring_declaredAt(node) {
    if (node.is(...methodTypes))
        return [{ kind: 'function', names: [ruby_structure_nameOf(node)] }];
    if (node.is('class', 'module'))
        return [{ kind: 'class', names: [lastName(node.child('name'))], open: true }];
    if (!isWholeStatement(node) || node.is('singleton_class'))
        return [];
    const target = node.is('assignment', 'operator_assignment') ? node.child('left') : undefined;
    if (target?.is('left_assignment_list'))
        return [{ kind: 'value', names: target.parts.map(lastName) }];
    if (target && !target.is('call', 'element_reference'))
        return [{ kind: 'value', names: [lastName(target)] }];
    return [
        {
            kind: /^((if|unless|while|until)(_modifier)?|case|begin|for)$/.test(node.type)
                ? 'block'
                : 'effect',
            names: [],
        },
    ];
}
function declaring_switchedAround(site) {
    const { node, operator } = site;
    // A heredoc's text is no expression.
    if (node.is('heredoc_body'))
        return undefined;
    return (0,languages_sites/* isLiteral */.c$)(site) || operator === 'MethodCallRemoval' ? node : undefined;
}
const ruby_declaring_declaring = {
    declaredAt: ruby_declaring_declaredAt,
    isDecorator: () => false,
    // A rule such as `validates` is an ordinary call, and has the mutants of one.
    ruleSitesAt: () => [],
    switchedAround: declaring_switchedAround,
    stepRunners: ['step', 'steps'],
};

;// CONCATENATED MODULE: ./src/languages/ruby/hiding.ts
function hiding_hide({ body, block }, message) {
    const failure = `raise(NotImplementedError, '${message.replace(/['\\]/g, '\\$&')}')`;
    const method = body.parent;
    if (!block)
        return [{ start: body.start, end: body.end, replacement: failure }, ...heredocsAfter(method)];
    // Comments above the first statement and below the last lie outside the body, and go with it.
    const heading = method.children.findLast((child) => child.end <= body.start && !child.isComment && !child.is(';'));
    const closing = method.children.at(-1);
    const indent = closing.lead;
    const replacement = indent.trim() === '' ? `\n${indent}  ${failure}\n${indent}` : `; ${failure}; `;
    return [{ start: heading.end, end: closing.start, replacement }];
}
/** The text of `def greeting = <<TEXT` follows the method. */
function heredocsAfter(method) {
    const count = (type) => method.all((node) => node.is(type)).length;
    const texts = method
        .ancestor('program')
        ?.all((node) => node.is('heredoc_body') && node.start >= method.end) ?? [];
    return texts
        .slice(0, count('heredoc_beginning') - count('heredoc_body'))
        .map(({ start, end }) => ({ start, end, replacement: '' }));
}
const ruby_hiding_hiding = { hide: hiding_hide };

;// CONCATENATED MODULE: ./src/languages/ruby/locals.ts

const closures = [...blockTypes, 'lambda'];
const holders = [...closures, ...methodTypes, 'class', 'module', 'singleton_class', 'program'];
const parameterLists = [
    'method_parameters',
    'block_parameters',
    'lambda_parameters',
    'destructured_parameter',
];
const targetLists = [
    'left_assignment_list',
    'destructured_left_assignment',
    'rest_assignment',
    'exception_variable',
];
function isPattern(node) {
    return (node.role === 'pattern' &&
        Boolean(node.parent?.is('in_clause', 'match_pattern', 'test_pattern')));
}
function isInPattern(node) {
    return (node !== undefined &&
        !node.type.endsWith('reference_pattern') &&
        (isPattern(node) || isInPattern(node.parent)));
}
function bindingsAt(node) {
    const { parent, role } = node;
    const bound = (name, isParameter = false) => ({ name, node, isParameter });
    if (!parent)
        return [];
    if (node.is('regex') && role === 'left' && parent.child('operator')?.is('=~')) {
        return Array.from(node.text.matchAll(/\(\?<(\w+)>/g), ([, name]) => bound(name));
    }
    if (node.is('hash_key_symbol'))
        return parent.is('keyword_pattern') && !parent.child('value') ? [bound(node.text)] : [];
    if (!node.is('identifier'))
        return [];
    if (isInPattern(node))
        return [bound(node.text)];
    if (parent.is(...parameterLists) || (role === 'name' && parent.type.endsWith('_parameter'))) {
        return [bound(node.text, true)];
    }
    const isAssigned = role === 'left' && parent.is('assignment', 'operator_assignment');
    return isAssigned || parent.is(...targetLists) || (parent.is('for') && role === 'pattern')
        ? [bound(node.text)]
        : [];
}
const known = new WeakMap();
function bindingsOf(holder) {
    const within = (node) => node.is(...holders) ? [] : [...bindingsAt(node), ...node.children.flatMap(within)];
    if (!known.has(holder))
        known.set(holder, holder.children.flatMap(within));
    return known.get(holder);
}
function bindingBefore(at, name) {
    for (let holder = at.ancestor(...holders); holder; holder = holder.ancestor(...holders)) {
        const found = bindingsOf(holder).find((binding) => binding.name === name && binding.node.start < at.start);
        if (found || !holder.is(...closures))
            return found;
    }
    return undefined;
}
function isLocal(node) {
    return (node.is('identifier') &&
        (/^_\d$/.test(node.text) || bindingBefore(node, node.text) !== undefined));
}
/** The bindings within a piece of code that bring in a variable which the code after it can see. */
function introducedBy(code) {
    const holder = code.ancestor(...holders);
    return (holder ? bindingsOf(holder) : []).filter(({ name, node }) => code.start <= node.start && node.end <= code.end && !bindingBefore(node, name));
}
const clashes = new WeakMap();
/**
 * Whether a body uses a name before it makes it a variable, as in `puts size; size = 1`. A second
 * copy would differ.
 */
function usesBeforeBinding(body) {
    const isUse = (node, name) => node.is('identifier', 'hash_key_symbol') &&
        node.text === name &&
        !(node.role === 'method' && node.parent?.child('receiver')) &&
        !(node.role === 'key' && node.parent?.child('value')) &&
        !(bindingsAt(node)[0] ?? bindingBefore(node, name))?.isParameter;
    const isUsedBefore = ({ name, node: first }) => body.has((node) => node.start < first.start && isUse(node, name));
    if (!clashes.has(body))
        clashes.set(body, introducedBy(body).some(isUsedBefore));
    return clashes.get(body);
}

;// CONCATENATED MODULE: ./src/languages/ruby/instrumenting.ts




// Unlike a constant, a global is found from within a BasicObject. Each of its calls gives nil.
const ruby_instrumenting_runtime = '$killgate';
function around({ start, end }, call) {
    return [(0,syntax_text/* insert */.Yr)(start, `(${ruby_instrumenting_runtime}.${call};`), (0,syntax_text/* insert */.Yr)(end, ')')];
}
/** `or` binds loosest of all, and leaves a flip-flop or a bare regular expression a condition. */
function beforeCondition(condition, call) {
    return [(0,syntax_text/* insert */.Yr)(condition.start, `${ruby_instrumenting_runtime}.${call} or `)];
}
function ruby_instrumenting_prologue(root, folder, call) {
    const code = `defined?(${ruby_instrumenting_runtime}) or require ` +
        `"${folder}/killgate_runtime.rb";${call ? `${ruby_instrumenting_runtime}.${call};` : ''}`;
    // Magic comments must stay ahead of all code.
    const [first] = statementsOf(root);
    if (first)
        return [(0,syntax_text/* insert */.Yr)(first.start, code)];
    return call ? [(0,syntax_text/* insert */.Yr)(0, `${code}\n`)] : [];
}
function instrumenting_beforeStatement(statement, call) {
    if (statement.is('elsif'))
        return beforeCondition(statement.child('condition'), call);
    return isModified(statement)
        ? around(statement, call)
        : [(0,syntax_text/* insert */.Yr)(statement.start, `${ruby_instrumenting_runtime}.${call};`)];
}
function instrumenting_guardLoop(node) {
    if (node.named && node.is('while', 'until', 'while_modifier', 'until_modifier')) {
        return beforeCondition(node.child('condition'), 'tick');
    }
    if (node.is('retry', 'redo') && isWholeStatement(node))
        return beforeCondition(node, 'tick');
    const body = methodOf(node) === 'loop' ? node.child('block')?.child('body') : undefined;
    return body ? [(0,syntax_text/* insert */.Yr)(body.start, `${ruby_instrumenting_runtime}.tick;`)] : [];
}
/**
 * The switch adds lines, which would become the text of a heredoc that opens earlier on the same
 * line.
 */
function canBeCopied(node) {
    return !splitsHeredoc(node) && !/<<[~-]?["'`\w]/.test(node.lead);
}
function instrumenting_canSwitch({ node, start, end }, { body, kind }) {
    if (!canBeCopied(body) || usesBeforeBinding(body))
        return false;
    if (kind === 'constant') {
        // `-2.abs` is 2, and `-(2).abs` is not.
        const isSigned = node.parent?.is('unary') && node.parent.role === 'receiver';
        return canBeCopied(node) && !isSigned && !body.is('right_assignment_list', 'splat_argument');
    }
    const isReplaced = (part) => start <= part.start && part.end <= end;
    // The highest of a block's numbered parameters sets its arity, to which a lambda holds its
    // callers.
    const setsArity = body.parent?.parent?.is('lambda') ? /^(_\d|it)$/ : /^_[2-9]$/;
    return (!introducedBy(node).some((binding) => isReplaced(binding.node)) &&
        !node.has((part) => part.is('identifier') && setsArity.test(part.text) && isReplaced(part)));
}
function instrumenting_switchBody({ body }, variants, guards, text) {
    // `begin` gives each copy of a method's `rescue` and `ensure` something to belong to.
    const copies = variants.map((variant) => {
        const copy = (0,languages_copies/* copyWith */.O)(variant, guards, text, body.start, body.end);
        return `when ${variant.number} then begin ${copy}\nend\n`;
    });
    return [
        (0,syntax_text/* insert */.Yr)(body.start, `(case ${ruby_instrumenting_runtime}.active\n${copies.join('')}else begin `),
        (0,syntax_text/* insert */.Yr)(body.end, '\nend end)'),
    ];
}
const ruby_instrumenting_instrumenting = {
    runtime: 'languages/ruby/killgate_runtime.rb',
    prologue: ruby_instrumenting_prologue,
    beforeStatement: instrumenting_beforeStatement,
    onEntry: ({ body, block }, call) => block ? [(0,syntax_text/* insert */.Yr)(body.start, `${ruby_instrumenting_runtime}.${call};`)] : around(body, call),
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `) ? !${ruby_instrumenting_runtime}.${whenTrue} : ${ruby_instrumenting_runtime}.${whenFalse})`),
    ],
    guardLoop: instrumenting_guardLoop,
    canSwitch: instrumenting_canSwitch,
    switchBody: instrumenting_switchBody,
};

;// CONCATENATED MODULE: ./src/languages/ruby/results.ts

/** Ruby throws away what these return. */
const resultIgnored = /^initialize(_copy|_dup|_clone)?$|\w=$|^\[\]=$/;
/**
 * Whether the node's value becomes that of a method or a lambda, by being the last that it
 * evaluates.
 */
function isResult(node) {
    const { parent } = node;
    if (!parent)
        return false;
    if (parent.is(...methodTypes))
        return node.role === 'body' && !resultIgnored.test(ruby_structure_nameOf(parent));
    if (parent.is('block', 'do_block'))
        return node.role === 'body' && Boolean(parent.parent?.is('lambda'));
    return givesValueTo(node, parent) && isResult(parent);
}
function givesValueTo(node, parent) {
    if (parent.is('if', 'unless', 'elsif', 'case', 'case_match', 'when', 'in_clause', 'rescue')) {
        return node.is('then', 'else', 'elsif', 'when', 'in_clause');
    }
    if (!parent.is('body_statement', 'block_body', 'begin', 'then', 'else'))
        return isModified(node);
    const last = parent.parts.find((part) => part.is('else')) ?? statementsOf(parent).at(-1);
    return node === last || node.is('rescue');
}

;// CONCATENATED MODULE: ./src/languages/ruby/mutating.ts




const ruby_mutating_swaps = { ...languages_sites/* commonSwaps */.sp, LogicalConnector: { '&&': '||', '||': '&&', and: 'or', or: 'and' } };
/** They have no value of their own: it is that of a statement inside them, or they leave. */
const passesValueOn = /^((if|unless|while|until)(_modifier)?|case(_match)?|begin|for|return|next|break|retry|redo)$/;
const declaration = /^(require|require_relative|autoload|sig)$/;
const ruby_mutating_unswappable = /^(raise|fail|send|public_send|__send__|instance_variable_set)$/;
function ruby_mutating_sitesAt(node) {
    return [...expressionSites(node), ...statementSites(node)];
}
function expressionSites(node) {
    switch (node.type) {
        case 'binary':
            return (0,languages_sites/* swapTokens */.ae)(node, ruby_mutating_swaps);
        case 'operator_assignment':
            return node.child('right')?.is('integer', 'float')
                ? (0,languages_sites/* swapTokens */.ae)(node, { Increment: { '+=': '-=', '-=': '+=' } })
                : [];
        case 'unary':
            return (0,languages_sites/* swapTokens */.ae)(node, { RemoveNegation: { '!': ' ', not: ' ' } });
        case 'true':
            return [(0,languages_sites/* replace */.HC)(node, 'TrueValue', 'false')];
        case 'false':
            return [(0,languages_sites/* replace */.HC)(node, 'FalseValue', 'true')];
        case 'return':
            return node.parts.every(({ text }) => text === 'nil') || splitsHeredoc(node)
                ? []
                : [(0,languages_sites/* replace */.HC)(node, 'ReturnValue', 'return nil')];
        case 'integer':
            return node.parent?.is('rational', 'complex') ? [] : (0,languages_sites/* nextInteger */._l)(node);
        case 'string':
        case 'chained_string':
            return ruby_mutating_otherString(node);
        case 'heredoc_body':
            return otherHeredoc(node);
        case 'if':
        case 'unless':
        case 'elsif':
        case 'if_modifier':
        case 'unless_modifier':
        case 'conditional':
            return mutating_forced(node.child('condition'));
        case 'argument_list':
            return node.parent?.is('call') && !ruby_mutating_unswappable.test(methodOf(node.parent))
                ? (0,languages_sites/* swapArguments */.s8)(node, isVariable)
                : [];
        default:
            return [];
    }
}
function statementSites(node) {
    const isEndlessBody = node.role === 'body' && node.parent?.is(...methodTypes) && !node.is('body_statement');
    if (!(isEndlessBody || isWholeStatement(node)) ||
        passesValueOn.test(node.type) ||
        splitsHeredoc(node))
        return [];
    const removals = isCall(node)
        ? [(0,languages_sites/* replace */.HC)(node, 'MethodCallRemoval', 'nil')]
        : ruby_mutating_isReassignment(node)
            ? [(0,languages_sites/* replace */.HC)(node, 'RemoveAssignment', 'nil')]
            : [];
    if (node.is('nil') || /^(raise|fail)$/.test(methodOf(node) || node.text) || !isResult(node))
        return removals;
    // The paper knows only `return`. To it, this same fault is a removed call.
    return [
        { ...(0,languages_sites/* replace */.HC)(node, 'ReturnValue', 'nil'), only: 'default' },
        ...removals.map((site) => ({ ...site, only: 'paper' })),
    ];
}
function isCall(node) {
    if (node.is('identifier'))
        return !isLocal(node);
    if (node.is('binary'))
        return Boolean(node.child('operator')?.is('<<'));
    // `private def total` is a definition.
    return (node.is('call', 'yield', 'super') &&
        !node.child('arguments')?.parts.some((part) => part.is(...methodTypes)));
}
/** Removing the first assignment of a local only raises NameError, which any scenario catches. */
function ruby_mutating_isReassignment(node) {
    const target = node.is('assignment', 'operator_assignment') ? node.child('left') : undefined;
    if (!target || !node.ancestor(...methodTypes, ...blockTypes))
        return false;
    return (isLocal(target) || target.type.endsWith('_variable') || target.is('call', 'element_reference'));
}
function isVariable(node) {
    const isAttribute = node.is('call') && !node.child('arguments') && !node.child('block');
    return isAttribute || node.is('identifier', 'instance_variable', 'element_reference');
}
function ruby_mutating_otherString(node) {
    if (node.parent?.is('chained_string') || node.role === 'key' || splitsHeredoc(node))
        return [];
    return [(0,languages_sites/* replace */.HC)(node, 'StringLiteral', node.parts.length === 0 ? '"mutant"' : '""')];
}
function otherHeredoc(node) {
    const lines = node.text.slice(0, node.text.lastIndexOf('\n'));
    const [start, end] = [node.start + lines.search(/\S/), node.start + lines.trimEnd().length];
    return lines.trim() === ''
        ? []
        : [{ operator: 'StringLiteral', node, start, end, replacement: 'mutant' }];
}
function mutating_forced(written) {
    const condition = written.is('parenthesized_statements') && written.parts.length === 1
        ? written.parts[0]
        : written;
    if (!condition || splitsHeredoc(condition))
        return [];
    const sites = (0,languages_sites/* forceCondition */.hk)(condition, 'true', 'false');
    return condition.has((part) => !isEffectless(part))
        ? sites.map(({ forces, ...site }) => site)
        : sites;
}
/** Nearly everything in Ruby can be a call, so this lists what cannot act rather than what can. */
function isEffectless(node) {
    if (!node.named)
        return /^([<>!=]=?|&&|\|\||and|or|not|nil|[-+()"'])$/.test(node.type);
    const harmless = /^(binary|unary|parenthesized_statements|\w+_variable|constant|integer|float|nil|true|false)$/;
    return (harmless.test(node.type) ||
        node.is('string', 'string_content', 'simple_symbol') ||
        isLocal(node));
}
function ruby_mutating_isNoise(node) {
    if (node.is('if', 'if_modifier'))
        return /\b__FILE__\b/.test(node.child('condition')?.text ?? '');
    const receiver = node.is('call') ? node.child('receiver') : undefined;
    const owner = receiver &&
        (receiver.child('method') ?? receiver.child('name') ?? receiver).text.replace(/^[@$]+/, '');
    return owner !== undefined && languages_sites/* loggingCall */.Wj.test(`${owner}.${methodOf(node)}`);
}
const ruby_mutating_mutating = {
    sitesAt: ruby_mutating_sitesAt,
    isInert: (node) => isPattern(node) || (declaration.test(methodOf(node)) && !node.child('receiver')),
    isNoise: ruby_mutating_isNoise,
};

;// CONCATENATED MODULE: ./src/languages/ruby/outlining.ts




const stepKeyword = /^(Given|When|Then|And|But)$/;
/** Checks whose names do not say so. Capybara's finders raise when they find nothing. */
const outlining_failing = /^(raise|fail|abort|flunk|refute\w*|wont_\w+|diff!|find\w*|within\w*)$/;
/** The comments above all code that change what a file means. */
function magicComments(root) {
    const first = root.parts[0]?.start ?? root.end;
    const comments = root.children.filter((child) => child.isComment && child.start < first);
    const settings = comments.flatMap(({ text }) => text.match(/(frozen.string.literal|coding)\s*[:=]\s*[\w-]+/gi) ?? []);
    return settings.join().replace(/\s/g, '').toLowerCase();
}
function ruby_outlining_spelling(node, print) {
    switch (node.type) {
        case 'program':
            return magicComments(node) + (0,fingerprint/* printAs */.e2)(node.type, node.children, print);
        case 'empty_statement':
            return '';
        case 'parenthesized_statements':
            return node.parts.length === 1 ? print(node.parts[0]) : undefined;
        case 'block':
        case 'do_block':
            return (0,fingerprint/* printAs */.e2)('block', node.parts, print);
        case 'block_body':
        case 'body_statement':
        case 'then':
        case 'do':
            return (0,fingerprint/* printAs */.e2)('body', node.parts, print);
        case 'method_parameters':
            return node.parts.length === 0 ? '' : undefined;
        case 'block_parameters':
            // `|a,|` takes an array apart, and `|a; b|` has one parameter.
            return node.children.map((child) => (child.named ? print(child) : child.type)).join('');
        case 'pair':
            return (0,fingerprint/* printAs */.e2)(node.child('key')?.is('string') && node.children[1]?.is(':') ? 'label' : 'pair', node.parts, print);
        case 'hash_key_symbol':
            return `:${node.text}`;
        case 'string':
            // A backslash means one thing in single quotes, and another in double ones.
            return node.text.includes('\\') ? undefined : (0,fingerprint/* printAs */.e2)(node.type, node.parts, print);
        case 'string_content':
        case 'heredoc_content':
            return JSON.stringify(node.text.replaceAll('\r\n', '\n'));
        case 'integer':
            return node.text.replaceAll('_', '').toLowerCase();
        default:
            return undefined;
    }
}
/**
 * There are no bindings. A constant or a class is the whole process's, and may replace one of the
 * source's, so a change to it can touch scenarios whose test code never names it.
 */
function ruby_outlining_unitsAt(node, owner) {
    if (node.is('empty_statement'))
        return [];
    if (node.is(...methodTypes)) {
        return [
            { kind: 'function', name: owner + ruby_structure_nameOf(node), node, manner: node.child('object')?.text },
        ];
    }
    if (node.is('class', 'module', 'singleton_class')) {
        const name = owner + (ruby_structure_nameOf(node) || 'self');
        const members = (node.child('body')?.parts ?? []).flatMap((member) => ruby_outlining_unitsAt(member, `${name}.`));
        return [
            { kind: 'effect', name, node, parts: node.children.filter(({ role }) => role !== 'body') },
            ...members,
        ];
    }
    if (!stepKeyword.test(methodOf(node)) || node.child('receiver'))
        return [{ kind: 'effect', name: owner, node }];
    const acting = node
        .child('arguments')
        ?.parts.filter((one) => one.has((part) => part.is('call', 'identifier')));
    return [...(0,effects/* effectOf */.$x)(node, acting ?? []), { kind: 'step', name: '', node }];
}
function ruby_outlining_unitsOf(root) {
    const name = magicComments(root);
    const comment = root.children[0];
    const magic = name ? [{ kind: 'effect', name, node: comment, parts: [] }] : [];
    return [...magic, ...root.parts.flatMap((node) => ruby_outlining_unitsAt(node, ''))];
}
function ruby_outlining_calleeOf(node) {
    if (node.is('call'))
        return node.child('method');
    return node.is('identifier') && isWholeStatement(node) && !isLocal(node) ? node : undefined;
}
const ruby_outlining_outlining = {
    spelling: ruby_outlining_spelling,
    unitsOf: ruby_outlining_unitsOf,
    signalsFailure: (node) => outlining_failing.test(ruby_outlining_calleeOf(node)?.text ?? ''),
    calleeOf: ruby_outlining_calleeOf,
};

;// CONCATENATED MODULE: ./src/languages/ruby/watching.ts


/** These are no expressions by themselves, as the `a, b` of `return a, b` is not. */
const partTypes = ['argument_list', 'right_assignment_list', 'splat_argument', 'hash_key_symbol'];
const ruby_watching_watching = {
    watch: (expression, call, site) => {
        const isUnevaluated = expression.ancestor('unary')?.text.startsWith('defined?');
        if (isUnevaluated || expression.is(...partTypes))
            return [];
        return [(0,syntax_text/* insert */.Yr)(expression.start, `${ruby_instrumenting_runtime}.${call}(${site},(`), (0,syntax_text/* insert */.Yr)(expression.end, '))')];
    },
};

;// CONCATENATED MODULE: ./src/languages/ruby/ruby.ts







const ruby = {
    grammars: { '.rb': 'ruby' },
    ...ruby_mutating_mutating,
    ...ruby_structure_structure,
    ...ruby_declaring_declaring,
    ...ruby_instrumenting_instrumenting,
    ...ruby_outlining_outlining,
    ...ruby_watching_watching,
    ...ruby_hiding_hiding,
};

;// CONCATENATED MODULE: ./src/languages/ruby/installed.ts


/**
 * The settings of Bundler that say where gems lie. Others beside them hold the passwords of gem
 * servers.
 */
const harmless = /^BUNDLE_(PATH|DEPLOYMENT|FROZEN|WITH|WITHOUT|ONLY|FORCE_RUBY_PLATFORM)$/;
function bundlerSettings(machine) {
    const files = [machine.home, ...(0,installed/* foldersUp */.TS)(machine).reverse()].map((folder) => (0,installed/* textAt */.$6)(folder, '.bundle/config'));
    const entries = files.flatMap((text) => [...text.matchAll(/^(\w+): *"?(.*?)"?\r?$/gm)]);
    return Object.fromEntries(entries.flatMap(([, name = '', value]) => (harmless.test(name) ? [[name, value]] : [])));
}
function ruby_installed_installed(machine) {
    const { env, home } = machine;
    const bundler = { ...(0,installed/* variablesLike */.de)(machine, harmless), ...bundlerSettings(machine) };
    const named = [env.GEM_HOME, env.GEM_PATH, bundler.BUNDLE_PATH].flatMap((list) => list?.split(':') ?? []);
    return {
        programs: ['ruby', 'bundle'],
        paths: [
            ...named.filter((path) => path.startsWith('/')),
            '/var/lib/gems',
            (0,external_node_path_.join)(home, '.gem/ruby'),
            (0,external_node_path_.join)((0,installed/* dataHome */.uz)(machine), 'gem/ruby'),
        ],
        env: {
            ...(0,installed/* variablesLike */.de)(machine, /^(GEM_(HOME|PATH)|RUBY(OPT|LIB)|RBENV_(ROOT|VERSION)|RA(ILS|CK)_ENV)$/),
            ...bundler,
        },
    };
}

;// CONCATENATED MODULE: ./src/languages/ruby/setup.ts


const usualRuby = '3.4';
function usesBundler(project) {
    return nearest(project, 'Gemfile', 'gems.rb') !== undefined;
}
/** Bundler refuses any Ruby but the one that a Gemfile names, to its last digit. */
function rubyVersion(project) {
    const gemfile = nearestText(project, 'Gemfile') || nearestText(project, 'gems.rb');
    const [, sign, named] = /^\s*ruby[ (]+["']([~>=< ]*)(\d[\d.]*)/m.exec(gemfile) ?? [];
    const [, pinned] = /^(?:ruby-)?(\d[\d.]*)/.exec(nearestText(project, '.ruby-version')) ??
        /^ruby +(\d[\d.]*)/m.exec(nearestText(project, '.tool-versions')) ??
        [];
    if (!named || /[<>]/.test(sign?.replace('~>', '') ?? ''))
        return pinned ?? usualRuby;
    return sign?.includes('~>') ? named.split('.').slice(0, 2).join('.') : named;
}
function setup_installCommand(project) {
    return usesBundler(project) ? 'bundle install' : 'gem install --no-document cucumber';
}
function rubySetup(project) {
    return { image: `ruby:${rubyVersion(project)}`, setup: setup_installCommand(project) };
}
const rubyToolchain = {
    steps: (project) => [
        { uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': rubyVersion(project) } },
        { run: setup_installCommand(project) },
    ],
    installed: ruby_installed_installed,
};

;// CONCATENATED MODULE: ./src/frameworks/cucumber-ruby/cucumber-ruby.ts








const stepDefinition = /^[ \t]*(Given|When|Then) *[(/'"%].*(\bdo\b|\{)/;
const hook = /^(Before|After|Around)(All|Step)?\b.*(\bdo\b|\{)/;
const cucumber_ruby_glue = (0,pattern/* patternWith */.L)('m') `${stepDefinition}|${hook}|^(World|ParameterType)[( ]`;
function cucumber_ruby_source({ paths }) {
    const folders = ['app', 'lib', 'src'].filter((folder) => paths.some((path) => path.startsWith(`${folder}/`) && path.endsWith('.rb')));
    if (folders.length > 0)
        return folders.map((folder) => `${folder}/**/*.rb`);
    return ['**/*.rb', '!{config,db,tmp,vendor}/**', ...layout/* notSource */.v4];
}
const cucumberRuby = {
    language: ruby,
    loading: ruby_loading_loading,
    command: cucumberRubyCommand,
    isUsedBy: ({ paths, read }) => paths.some(scenario/* isFeature */.lQ) &&
        paths.some((path) => /(^|\/)step_definitions\/.*\.rb$/.test(path) ||
            (path === 'cucumber.yml' &&
                /\s(-r|--require)[ =]\.\./.test(read(path) ?? '') &&
                !paths.includes('package.json')) ||
            (/^features\/.*\.rb$/.test(path) && cucumber_ruby_glue.test(read(path) ?? ''))),
    conventions: (project) => ({
        source: cucumber_ruby_source(project),
        tests: [
            ...(0,layout/* testFolders */.yr)(project),
            '**/*_{spec,test,steps}.rb',
            '{config,.config}/cucumber.{yml,yaml}',
            'config/environments/{test,cucumber}.rb',
            '.simplecov',
        ],
        ...rubySetup(project),
        'runner-args': '',
        build: '',
        env: [],
    }),
    glue: cucumber_ruby_glue,
    configIn: (name, text) => (/^cucumber\.ya?ml$/.test(name) ? text() : undefined),
    nestedSteps: ['step', 'steps'],
    commandFor: ({ file, line }, args, project) => [
        ...(usesBundler(project) ? ['bundle', 'exec'] : []),
        'cucumber',
        ...args,
        `${file}:${line}`,
    ],
    toolchain: rubyToolchain,
    installHint: "Install the project's gems, cucumber among them, for the ruby on your PATH: `bundle install`.",
    dependencyFolders: ['.bundle', 'vendor/bundle'],
    cacheFolders: [],
    probeFiles: [
        'frameworks/cucumber-ruby/killgate_cucumber.rb',
        'frameworks/cucumber-ruby/killgate_cucumber_listing.rb',
        'frameworks/cucumber-ruby/killgate_cucumber_watch.rb',
        'languages/ruby/killgate_server.rb',
        'languages/ruby/killgate_reporter.rb',
        'languages/ruby/killgate_answers.rb',
    ],
    interpreter: 'ruby',
    environment: (root, source) => ruby_project_environment(root, source, 'cucumber'),
};

;// CONCATENATED MODULE: ./src/languages/go/locals.ts

const locals_functionTypes = ['function_declaration', 'method_declaration', 'func_literal'];
const opensScope = /^(block|(if|for|type_switch|expression_switch)_statement|\w+_case)$/;
const locals_known = new WeakMap();
function resolve(root) {
    const locals = new Map();
    const outer = [];
    const visit = (node, scopes) => {
        if (node.is('import_declaration', 'package_clause'))
            return;
        if (node.is('identifier', 'package_identifier')) {
            const local = node.is('identifier') && scopes.findLast((scope) => scope.has(node.text))?.get(node.text);
            if (!local)
                outer.push(node);
            else if (locals.set(node, local) && isRead(node))
                local.reads.push(node);
            return;
        }
        // A function's parameters and the top level of its body are one scope.
        const opens = node.is(...locals_functionTypes) ||
            (opensScope.test(node.type) && !node.parent?.is(...locals_functionTypes));
        const inner = opens ? [...scopes, new Map()] : scopes;
        const declare = (names, kind) => {
            const scope = inner.at(-1);
            if (!scope)
                return;
            for (const name of names.filter(({ text }) => text !== '_'))
                locals.set(name, (0,collections/* remember */.kY)(scope, name.text, () => ({ name, kind, reads: [] })));
        };
        const declared = locals_declaredBy(node);
        for (const child of node.children) {
            if (child.role === 'body' && node.is(...locals_functionTypes))
                declare(parametersOf(node), 'parameter');
            if (!declared.includes(child) && !declared.includes(child.parts[0]))
                visit(child, inner);
            if (node.is('type_switch_statement') && child.role === 'value')
                declare(declared, 'variable');
        }
        if (!node.is('type_switch_statement', 'parameter_declaration', 'variadic_parameter_declaration'))
            declare(declared, node.is('const_spec') ? 'constant' : 'variable');
    };
    visit(root, []);
    return { locals, outer: (0,collections/* groupBy */.$z)(outer, ({ text }) => text) };
}
function locals_declaredBy(node) {
    if (node.is('var_spec', 'const_spec', 'parameter_declaration', 'variadic_parameter_declaration'))
        return node.children.filter((child) => child.role === 'name' && child.named);
    if (!node.children.some((child) => child.is(':=')))
        return [];
    return (node.child('left') ?? node.child('alias'))?.parts ?? [];
}
function parametersOf(routine) {
    return routine.parts.flatMap((list) => list.is('parameter_list') ? list.parts.flatMap(locals_declaredBy) : []);
}
/** The key in `T{name: 1}` may be a field, so it cannot be counted on as a read. */
function isRead({ parent }) {
    const isTarget = parent?.is('expression_list') && parent.role === 'left';
    return !isTarget && !parent?.is('inc_statement', 'dec_statement') && parent?.role !== 'key';
}
function locals_rootOf(node) {
    return node.parent ? locals_rootOf(node.parent) : node;
}
function namesAround(node) {
    const root = locals_rootOf(node);
    if (!locals_known.has(root))
        locals_known.set(root, resolve(root));
    return locals_known.get(root);
}
function localOf(name) {
    return namesAround(name).locals.get(name);
}
/** Where the file names a package, as in `name.Thing`. */
function usesOfImport(name, within) {
    return (namesAround(within).outer.get(name) ?? []).filter((use) => use.is('package_identifier') || use.parent?.is('selector_expression'));
}
/**
 * The name under which a file knows an import. Without an alias it is the one that goimports
 * assumes.
 */
function importedName(spec) {
    const path = spec.child('path')?.text.slice(1, -1) ?? '';
    const last = path.replace(/\/v\d+$/, '').replace(/.*\/(go-)?/, '');
    return spec.child('name')?.text ?? last.replace(/\W.*/, '');
}
function locals_importsOf(root) {
    return root.parts.flatMap((part) => part.is('import_declaration') ? part.all((node) => node.is('import_spec')) : []);
}
/**
 * Whether a variable or an import would be left unused, which does not compile, if the nodes were
 * gone.
 */
function strands(...gone) {
    const isKept = (use) => !gone.some(({ start, end }) => start <= use.start && use.end <= end);
    return gone
        .flatMap((node) => node.all((part) => part.is('identifier', 'package_identifier')))
        .some((name) => {
        const local = localOf(name);
        if (local)
            return local.kind === 'variable' && isKept(local.name) && !local.reads.some(isKept);
        const isImport = () => locals_importsOf(locals_rootOf(name)).some((spec) => importedName(spec) === name.text);
        return !usesOfImport(name.text, name).some(isKept) && isImport();
    });
}

;// CONCATENATED MODULE: ./src/languages/go/structure.ts

function go_structure_nameOf(declaration) {
    return declaration.child('name')?.text ?? '';
}
/** The name of the type that a method belongs to. */
function ownerOf(node) {
    return node.child('receiver')?.all((part) => part.is('type_identifier'))[0]?.text;
}
function go_structure_scopeAt(node) {
    if (node.is(...locals_functionTypes)) {
        const body = node.child('body');
        return body && { kind: 'function', name: go_structure_nameOf(node), body, block: true };
    }
    const value = node.is('var_spec', 'const_spec') && !node.ancestor(...locals_functionTypes)
        ? node.child('value')
        : undefined;
    return value && { kind: 'constant', name: go_structure_nameOf(node), body: value, block: false };
}
/**
 * Nothing may come between a loop and its label, but any other statement can be reached by its
 * label alone.
 */
function go_structure_isStatement(node) {
    if (node.isComment || node.is('empty_statement', 'label_name'))
        return false;
    if (node.parent?.is('labeled_statement'))
        return !/^(for|select|\w+_switch)_statement$/.test(node.type);
    return (node.parent?.type === 'statement_list' ||
        (node.is('if_statement') && node.role === 'alternative'));
}
const go_structure_structure = {
    scopeAt: go_structure_scopeAt,
    namespaceAt: (node) => (node.is('method_declaration') ? ownerOf(node) : undefined),
    isStatement: go_structure_isStatement,
    isPublic: (name) => /^\p{Lu}/u.test(name),
};

;// CONCATENATED MODULE: ./src/languages/go/declaring.ts

function go_declaring_declaredAt(node) {
    if (node.is('type_spec', 'type_alias'))
        return [{ kind: 'class', names: [go_structure_nameOf(node)] }];
    if (node.is('function_declaration') && go_structure_nameOf(node) === 'init')
        return [{ kind: 'effect', names: [] }];
    if (node.is('function_declaration', 'method_declaration'))
        return [{ kind: 'function', names: [go_structure_nameOf(node)] }];
    if (!node.is('var_spec', 'const_spec'))
        return [];
    const names = [node, ...repeating(node)].flatMap((spec) => spec.parts.filter((part) => part.role === 'name'));
    if (names.every(({ text }) => text === '_'))
        return [{ kind: 'effect', names: [] }];
    return [{ kind: 'value', names: names.map(({ text }) => text) }];
}
/** The constants after `A = iota + 1` that have no value, and so repeat that one. */
function repeating(spec) {
    if (!spec.is('const_spec') || !spec.child('value'))
        return [];
    const later = spec.parent?.parts.filter((other) => other.start > spec.start) ?? [];
    const end = later.findIndex((other) => other.child('value'));
    return end < 0 ? later : later.slice(0, end);
}
/** In `json:"qty" validate:"min=1"` each value is emptied, and each bound moved. */
function tagSites(tag) {
    const at = (start, length) => ({ node: tag, start, end: start + length });
    return Array.from(tag.text.matchAll(/(\w+):"([^"\\]+)"/g)).flatMap(({ 1: key = '', 2: value = '', index }) => {
        if (/^(doc|description|example|help|usage)$/.test(key))
            return [];
        const start = tag.start + index + key.length + 2;
        const bounds = Array.from(value.matchAll(/(?<=^|[=:])\d+(?=$|[,;])/g), (digits) => {
            const replacement = String(BigInt(digits[0]) + 1n);
            return {
                ...at(start + digits.index, digits[0].length),
                operator: 'ConstantReplacement',
                replacement,
            };
        });
        return [
            { ...at(start - 1, value.length + 2), operator: 'StringLiteral', replacement: '""' },
            ...bounds,
        ];
    });
}
function go_declaring_ruleSitesAt(node) {
    // In a function, a struct without a name may have to match another, tag for tag.
    return node.is('type_declaration')
        ? node.all((part) => part.role === 'tag').flatMap(tagSites)
        : [];
}
const go_declaring_declaring = { declaredAt: go_declaring_declaredAt, isDecorator: () => false, ruleSitesAt: go_declaring_ruleSitesAt };

;// CONCATENATED MODULE: ./src/languages/go/hiding.ts


/** An import may act as it loads, so it stays as a blank one. */
function blankUnusedImports(root) {
    return locals_importsOf(root).flatMap((spec) => {
        const name = importedName(spec);
        if (['_', '.', 'C'].includes(name) || usesOfImport(name, root).length > 0)
            return [];
        return [{ start: spec.start, end: spec.child('path').start, replacement: '_ ' }];
    });
}
function readUnusedVariables(root) {
    const declarations = root.all((node) => node.is('short_var_declaration', 'var_declaration'));
    return declarations.flatMap((declaration) => {
        if (!declaration.parent?.is('statement_list'))
            return [];
        const isUnused = (name) => {
            const local = name.is('identifier') ? localOf(name) : undefined;
            const isOwn = local?.name === name && name.ancestor('statement_list') === declaration.parent;
            return isOwn && local.kind === 'variable' && local.reads.length === 0;
        };
        const { indent } = declaration;
        return declaration
            .all(isUnused)
            .map(({ text }) => (0,syntax_text/* insert */.Yr)(declaration.end, `\n${indent}_ = ${text}`));
    });
}
const go_hiding_hiding = {
    hide: ({ body: { start, end } }, message) => [
        { start, end, replacement: `{\n\tpanic(${JSON.stringify(message)})\n}` },
    ],
    mend: (root) => [...blankUnusedImports(root), ...readUnusedVariables(root)],
};

;// CONCATENATED MODULE: ./src/languages/go/types.ts



const resultTypes = [
    [/^(len|cap)$/, 'int'],
    [
        (0,pattern/* pattern */.T) `
      ^(string|fmt\.Sprint\w*|(file)?path\.(Join|Base|Dir|Ext|Clean)
      |strconv\.(Itoa|Quote|Format\w+))$`,
        'string',
    ],
    [/^strings\.(Join|Repeat|Replace\w*|To(Upper|Lower)|Trim\w*)$|\.(String|Error)$/, 'string'],
    [/^(errors\.New|fmt\.Errorf)$/, 'error'],
    [/^regexp\.MustCompile$/, '*regexp.Regexp'],
];
const fields = new WeakMap();
function isString(node) {
    return node.is('interpreted_string_literal', 'raw_string_literal');
}
/** An expression's type as it would be written, where this file alone shows it. */
function typeOf(node) {
    if (!node)
        return undefined;
    if (isString(node))
        return 'string';
    switch (node.type) {
        case 'int_literal':
            return 'int';
        case 'true':
        case 'false':
            return 'bool';
        case 'composite_literal':
            return node.child('type')?.is('implicit_length_array_type')
                ? undefined
                : node.child('type')?.text;
        case 'unary_expression': {
            const target = node.text.startsWith('&') ? typeOf(node.child('operand')) : undefined;
            return target && `*${target}`;
        }
        case 'call_expression':
            return resultTypes.find(([callee]) => callee.test(node.child('function')?.text ?? ''))?.[1];
        case 'identifier':
            return declaredType(localOf(node)?.name);
        case 'selector_expression':
            return fieldType(node);
        default:
            return undefined;
    }
}
function declaredType(name) {
    const declaration = name?.parent?.is('expression_list') ? name.parent.parent : name?.parent;
    if (!declaration?.is('parameter_declaration', 'var_spec', 'short_var_declaration'))
        return undefined;
    const values = (declaration.child('right') ?? declaration.child('value'))?.parts ?? [];
    const names = declaration.child('left')?.parts ?? declaration.parts.filter(({ role }) => role === 'name');
    const value = values.length === names.length ? values[names.indexOf(name)] : undefined;
    return declaration.child('type')?.text ?? typeOf(value);
}
/** Only the fields of a variable whose struct is declared in this file. */
function fieldType(selector) {
    const root = locals_rootOf(selector);
    if (!fields.has(root)) {
        const names = root.all((node) => node.role === 'name' && node.parent?.type === 'field_declaration');
        fields.set(root, (0,collections/* groupBy */.$z)(names, (name) => `${name.ancestor('type_spec')?.child('name')?.text}.${name.text}`));
    }
    const owner = typeOf(selector.child('operand'))?.replace('*', '');
    return fields
        .get(root)
        ?.get(`${owner}.${selector.child('field')?.text}`)?.[0]
        ?.parent?.child('type')?.text;
}
/** The types of the results of the function that holds the node, one for each value. */
function resultsAround(node) {
    const result = node.ancestor(...locals_functionTypes)?.child('result');
    if (!result?.is('parameter_list'))
        return result ? [result] : [];
    return result.parts.flatMap((declaration) => {
        const count = declaration.parts.filter(({ role }) => role === 'name').length;
        return Array.from({ length: count || 1 }, () => declaration.child('type'));
    });
}
/** Undefined for a named type, whose zero value cannot be told from its name. */
function zeroOf(type) {
    if (/^(pointer|slice|map|channel|function|interface)_type$/.test(type.type))
        return 'nil';
    if (/^(u?int(8|16|32|64)?|float(32|64)|byte|rune|time\.Duration)$/.test(type.text))
        return '0';
    return new Map(Object.entries({ error: 'nil', any: 'nil', string: '""', bool: 'false' })).get(type.text);
}

;// CONCATENATED MODULE: ./src/languages/go/switching.ts




/** What instrumented files call the run-time package. */
const go_switching_runtime = '_killgate';
/** Each mutant of a variable copies its whole value. */
const longestValue = 4000;
const switching_declaring = [
    'short_var_declaration',
    'var_declaration',
    'const_declaration',
    'type_declaration',
];
/** The comments let the probe cut out a copy that does not compile. */
function branch({ number }, copy, tail) {
    return `/*killgate<${number}*/if ${go_switching_runtime}.Active == ${number} { ${copy} }${tail}/*killgate>*/`;
}
/**
 * A block around a declaration would hide its names from what follows, and one around a label would
 * bar a goto.
 */
function canWrap(statement, body) {
    if (!statement.is('labeled_statement'))
        return !statement.is(...switching_declaring);
    return !body.has((node) => node.is('goto_statement'));
}
/**
 * The smallest statement around the mutant that can be switched by itself, or else the whole body.
 */
function hostOf(variant, body, node = body, best = body) {
    const inner = node.children.find(({ start, end }) => start <= variant.start && variant.end <= end);
    if (!inner)
        return best;
    return hostOf(variant, body, inner, node.is('statement_list') && canWrap(inner, body) ? inner : best);
}
/** A label is declared for its whole function, so each copy needs its own. */
function relabel(host, { number }) {
    const labels = host.all((node) => node.is('label_name'));
    const own = new Set(labels.flatMap(({ role, text }) => (role === 'label' ? [text] : [])));
    return labels.flatMap(({ end, text }) => own.has(text) ? [(0,syntax_text/* insert */.Yr)(end, `_killgate${number}`)] : []);
}
/**
 * At the top of a body, `n, err := f()` assigns to a parameter or result named err. In a block it
 * would hide it.
 */
function keepParameters(body) {
    const statements = body.parts
        .flatMap((list) => list.parts)
        .filter((node) => node.is('short_var_declaration'));
    return statements.flatMap((statement) => (statement.child('left')?.parts ?? []).flatMap((name) => {
        if (localOf(name)?.kind !== 'parameter')
            return [];
        const other = `_killgate${name.start}`;
        return [
            { start: name.start, end: name.end, replacement: other },
            (0,syntax_text/* insert */.Yr)(statement.end, `; ${name.text} = ${other}`),
        ];
    }));
}
function switchStatements(body, variants, guards, text) {
    return [...(0,collections/* groupBy */.$z)(variants, (variant) => hostOf(variant, body))].flatMap(([host, some]) => {
        const [from, to] = host === body ? [body.start + 1, body.end - 1] : [host.start, host.end];
        const shared = [...guards, ...(host === body ? keepParameters(body) : [])];
        const copyFor = (variant) => {
            const isKept = ({ start, end }) => from <= start && end <= to && (end <= variant.start || start >= variant.end);
            return (0,syntax_text/* applyEdits */.ct)(text, [variant, ...[...relabel(host, variant), ...shared].filter(isKept)], from, to);
        };
        if (host !== body) {
            const choices = some.map((variant) => branch(variant, copyFor(variant), ' else '));
            return [(0,syntax_text/* insert */.Yr)(from, `${choices.join('')}{ `), (0,syntax_text/* insert */.Yr)(to, ' }')];
        }
        const ending = body.parent?.child('result') ? '' : '\nreturn';
        const copies = some.map((variant) => branch(variant, copyFor(variant) + ending, ';'));
        return [{ start: body.start, end: from, replacement: `{${copies.join('')}` }];
    });
}
/** A package's variable can be switched only where its type can be spelled. A `const` never can. */
function typeOfValue(value) {
    const spec = value.parent;
    const isSingle = spec.is('var_spec') && spec.parts.filter(({ role }) => role === 'name').length === 1;
    const only = value.parts[0];
    return isSingle && value.text.length <= longestValue
        ? (spec.child('type')?.text ?? typeOf(only))
        : undefined;
}
function switchValue(body, variants, text) {
    const value = body.ancestor('var_spec')?.child('value');
    const copies = variants.map((variant) => branch(variant, `return ${(0,syntax_text/* applyEdits */.ct)(text, [variant], value.start, value.end)}`, ';'));
    return [
        (0,syntax_text/* insert */.Yr)(value.start, `func() ${typeOfValue(value)} { ${copies.join('')} return `),
        (0,syntax_text/* insert */.Yr)(value.end, ' }()'),
    ];
}
function go_switching_canSwitch(_site, scope) {
    return scope.block || typeOfValue(scope.body) !== undefined;
}
/** Go compiles a huge function slowly, so a mutant copies as little as it can. */
function go_switching_switchBody(scope, variants, guards, text) {
    return scope.block
        ? switchStatements(scope.body, variants, guards, text)
        : switchValue(scope.body, variants, text);
}

;// CONCATENATED MODULE: ./src/languages/go/instrumenting.ts


function exported(call) {
    return `${go_switching_runtime}.${call.charAt(0).toUpperCase()}${call.slice(1)}`;
}
/**
 * The probe makes this path known to each module. Its folder stays out of the code, so that Go's
 * cache can be shared.
 */
function go_instrumenting_prologue(root, _folder, call) {
    const clause = root.parts.find((part) => part.is('package_clause'));
    if (!clause)
        return [];
    return [
        (0,syntax_text/* insert */.Yr)(clause.end, `; import ${go_switching_runtime} "killgate.invalid/runtime"`),
        (0,syntax_text/* insert */.Yr)(root.end, `\nvar _ = ${call ? exported(call) : `${go_switching_runtime}.Active`}\n`),
    ];
}
function go_instrumenting_beforeStatement(statement, call) {
    if (statement.role !== 'alternative')
        return [(0,syntax_text/* insert */.Yr)(statement.start, `${exported(call)}; `)];
    const { start, end } = statement.child('condition');
    return [(0,syntax_text/* insert */.Yr)(start, `${exported(call)} && (`), (0,syntax_text/* insert */.Yr)(end, ') == true')];
}
function go_instrumenting_guardLoop(node) {
    const body = node.is('for_statement') && !node.parts[0]?.is('range_clause') ? node.child('body') : undefined;
    return body
        ? [{ start: body.start, end: body.start + 1, replacement: `{${go_switching_runtime}.Tick();` }]
        : [];
}
const go_instrumenting_instrumenting = {
    runtime: 'languages/go/runtime/runtime.go',
    prologue: go_instrumenting_prologue,
    beforeStatement: go_instrumenting_beforeStatement,
    onEntry: ({ body }, call) => [(0,syntax_text/* insert */.Yr)(body.start + 1, `${exported(call)};`)],
    // The comparison turns a named boolean type into a plain one.
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `) == true && ${exported(whenTrue)} || !${exported(whenFalse)})`),
    ],
    guardLoop: go_instrumenting_guardLoop,
    canSwitch: go_switching_canSwitch,
    switchBody: go_switching_switchBody,
};

;// CONCATENATED MODULE: ./src/languages/go/mutating.ts





const go_mutating_swaps = { ...languages_sites/* commonSwaps */.sp, LogicalConnector: { '&&': '||', '||': '&&' } };
/** Swapping their arguments either changes nothing or does not compile. */
const go_mutating_unswappable = /^(min|max|make|append|delete|errors\.(Is|As))$/;
const loggerName = /([gks]?log|logger|\w+Logger|logrus|zap)/;
const logMethod = /(Print|Trace|Debug|Info|Warn|Error|Log|With)(f|ln|w|Context|Attrs|Fields?|Error)?/;
const logging = (0,pattern/* patternWith */.L)('i') `(^|\.)${loggerName}(\(\))?\.${logMethod}\b`;
function go_mutating_sitesAt(node) {
    if (isString(node)) {
        return node.parent?.role === 'key'
            ? []
            : [(0,languages_sites/* replace */.HC)(node, 'StringLiteral', node.text.length > 2 ? '""' : '"mutant"')];
    }
    switch (node.type) {
        case 'binary_expression':
            return joinsText(node) ? [] : (0,languages_sites/* swapTokens */.ae)(node, go_mutating_swaps);
        case 'inc_statement':
        case 'dec_statement':
            return (0,languages_sites/* swapTokens */.ae)(node, { Increment: { '++': '--', '--': '++' } });
        case 'true':
            return [(0,languages_sites/* replace */.HC)(node, 'TrueValue', 'false')];
        case 'false':
            return [(0,languages_sites/* replace */.HC)(node, 'FalseValue', 'true')];
        case 'return_statement':
            return otherReturn(node);
        case 'expression_statement':
            return node.parts[0]?.is('call_expression') && !endsFunction(node)
                ? go_mutating_removal(node, 'MethodCallRemoval')
                : [];
        case 'assignment_statement':
            return node.child('left')?.parts.every(({ text }) => text === '_')
                ? []
                : go_mutating_removal(node, 'RemoveAssignment');
        case 'unary_expression':
            return (0,languages_sites/* swapTokens */.ae)(node, { RemoveNegation: { '!': ' ' } });
        case 'int_literal':
            return (0,languages_sites/* nextInteger */._l)(node);
        case 'if_statement':
            return go_mutating_forced(node.child('condition'));
        case 'argument_list':
            return go_mutating_unswappable.test(node.parent?.child('function')?.text ?? '')
                ? []
                : mutating_swapsOfOneType(node);
        default:
            return [];
    }
}
/** Whether the node is a `+` in a chain that holds a string. */
function joinsText(node) {
    const isSum = (part) => part?.is('binary_expression') && part.children.some((token) => token.is('+'));
    const hasText = (part) => isSum(part) ? part.parts.some(hasText) : typeOf(part) === 'string';
    if (!isSum(node))
        return false;
    return isSum(node.parent) ? joinsText(node.parent) : hasText(node);
}
/** Code that never runs still counts as a use of the names in it. */
function unreachable(statement) {
    return `if false { ${statement.text} }`;
}
function go_mutating_removal(statement, operator) {
    if (!statement.parent?.is('statement_list'))
        return [];
    return [(0,languages_sites/* replace */.HC)(statement, operator, strands(statement) ? unreachable(statement) : '')];
}
/** A last `panic` stands in for a return, and the function does not compile without it. */
function endsFunction(statement) {
    if (!statement.text.startsWith('panic(') || resultsAround(statement).length === 0)
        return false;
    const last = statement
        .ancestor(...locals_functionTypes)
        ?.child('body')
        ?.parts[0]?.parts.at(-1);
    return statement.start >= last.start;
}
/**
 * The paper's operator returns nil wherever that is legal. Where nothing else would change, ours
 * returns other zeros.
 */
function otherReturn(statement) {
    const zeros = resultsAround(statement).map(zeroOf);
    const values = statement.parts[0]?.parts ?? [];
    if (values.length === 0 || !statement.parent?.is('statement_list'))
        return [];
    const isLiteral = (value) => isString(value) || value.is('nil', 'true', 'false', 'int_literal');
    const editsWhere = (isWanted) => values.flatMap((value, index) => {
        // One call can give all the results.
        const own = values.length === zeros.length ? [zeros[index]] : zeros;
        const fits = own.every((zero) => zero && isWanted(zero)) && !isLiteral(value);
        return fits ? [(0,languages_sites/* replace */.HC)(value, 'ReturnValue', own.join(', '))] : [];
    });
    const toNil = editsWhere((zero) => zero === 'nil');
    const edits = toNil.length > 0 ? toNil : editsWhere(() => true);
    if (edits.length === 0)
        return [];
    const shifted = edits.map((edit) => ({
        ...edit,
        start: edit.start - statement.start,
        end: edit.end - statement.start,
    }));
    const kept = strands(...edits.map(({ node }) => node)) ? `${unreachable(statement)}; ` : '';
    const site = (0,languages_sites/* replace */.HC)(statement, 'ReturnValue', kept + (0,syntax_text/* applyEdits */.ct)(statement.text, shifted));
    return [toNil.length > 0 ? site : { ...site, only: 'default' }];
}
function go_mutating_forced(condition) {
    const sites = (0,languages_sites/* forceCondition */.hk)(condition, 'true', 'false');
    const receives = condition.has((node) => node.is('<-'));
    const keeps = sites.length > 0 && strands(condition);
    const operatorAfter = (value) => (value === 'true' ? '||' : '&&');
    return sites.map((site) => ({
        ...site,
        ...(receives && { forces: undefined }),
        ...(keeps && {
            replacement: `${site.replacement} ${operatorAfter(site.replacement)} (${condition.text})`,
        }),
    }));
}
/**
 * Leaves out pairs whose types are known to differ, or likely to: few values share the type of a
 * context or a pointer.
 */
function mutating_swapsOfOneType(list) {
    const isVariable = (node) => node.is('identifier', 'selector_expression', 'index_expression');
    const guess = (node) => typeOf(node) ?? (/^(ctx|err)$/.test(node.text) ? `*${node.text}` : undefined);
    return (0,languages_sites/* swapArguments */.s8)(list, isVariable).filter(({ start, end }) => {
        const [left, right] = list.parts
            .filter((part) => part.start === start || part.end === end)
            .map(guess);
        return left && right ? left === right : !/\W/.test(left ?? right ?? '');
    });
}
function go_mutating_isNoise(node) {
    const call = node.is('expression_statement') ? node.parts[0] : node;
    if (call?.is('call_expression') &&
        logging.test(call.child('function')?.text.replace(/\(.*\)/s, '()') ?? ''))
        return true;
    const isMake = node.parent?.is('argument_list') && node.parent.parent?.child('function')?.text === 'make';
    // A capacity changes only the speed.
    return (Boolean(isMake) && node.parent?.parts[node.parent.parts[0]?.is('map_type') ? 1 : 2] === node);
}
const go_mutating_mutating = {
    sitesAt: go_mutating_sitesAt,
    isInert: (node) => node.is('import_declaration', 'type_declaration', 'parameter_list') ||
        node.type.endsWith('_type'),
    isNoise: go_mutating_isNoise,
};

;// CONCATENATED MODULE: ./src/languages/go/steps.ts



/**
 * The step definitions that a top-level declaration registers. `declared` has the names of the
 * file's functions.
 */
function registrationsIn(holder, declared) {
    const routines = holder.all((node) => node.is(...locals_functionTypes));
    return holder
        .all((node) => node.is('expression_statement'))
        .flatMap((node) => {
        const callee = node.parts[0]?.child('function');
        const [pattern, given] = node.parts[0]?.child('arguments')?.parts ?? [];
        const registers = /^(Step|Given|When|Then)$/.test(callee?.child('field')?.text ?? '');
        if (!callee || !pattern || !given || !registers)
            return [];
        if (!typeOf(callee.child('operand'))?.endsWith('ScenarioContext'))
            return [];
        const named = given.is('identifier') && !localOf(given) ? given : given.child('field');
        const handler = named && declared.has(named.text) ? named.text : undefined;
        const rank = routines.indexOf(node.parent?.parent?.parent);
        const receiver = given.child('operand');
        return [
            {
                kind: 'step',
                // Moving it into another function changes the suite that it belongs to.
                name: 'a step of ' +
                    `${go_structure_nameOf(holder) || 'a variable'}${rank > 0 ? ` (closure ${rank})` : ''}`,
                node,
                parts: handler ? [callee, pattern, ...(receiver ? [receiver] : [])] : undefined,
                handler,
                standsAlone: rank >= 0 && (handler !== undefined || given.is('func_literal')),
            },
        ];
    });
}
/** The pieces of a node that are left when some of its descendants are taken out. */
function without(node, gone) {
    if (gone.includes(node) || node.isComment || node.is('(', ')', ',', ';'))
        return [];
    const holdsOne = gone.some(({ start, end }) => node.start <= start && end <= node.end);
    // Whether a list of statements is left whole must not show, or the first step to be added would
    // change its holder.
    return holdsOne || node.is('block', 'statement_list', ...locals_functionTypes)
        ? node.children.flatMap((child) => without(child, gone))
        : [node];
}

;// CONCATENATED MODULE: ./src/languages/go/outlining.ts





const go_outlining_harmlessCall = /^(errors\.New|fmt\.(Errorf|Sprintf)|regexp\.MustCompile|(file)?path\.Join|make|new|len|string)$/;
const go_outlining_failing = /^panic$|^require\.|\.(Error|Fatal)f$|\.(Fatal|Fail|FailNow)$/;
const predeclared = /^(true|false|nil|iota|any|error|bool|string|byte|rune|(u?int|float)\d*|len|cap|min|max|panic)$/;
function go_outlining_spelling(node, print) {
    if (node.is('interface_type') && node.parts.length === 0)
        return 'any';
    if (node.is('import_spec'))
        return `${importedName(node)} ${print(node.child('path'))}`;
    // Without its semicolons, `for a; ; {` would read as `for ; ; a {`.
    if (node.is('for_clause'))
        return node.parts.map((part) => `${part.role}:${print(part)}`).join(' ');
    if (!isString(node))
        return undefined;
    const content = node.text.slice(1, -1);
    if (!node.is('raw_string_literal'))
        return `"${content}"`;
    return JSON.stringify(content.replaceAll('\r', ''));
}
function go_outlining_calleeOf(node) {
    return node.is('call_expression') ? node.child('function') : undefined;
}
/** A step fails by returning an error, so any return that may give one counts. */
function outlining_signalsFailure(node) {
    if (!node.is('return_statement'))
        return go_outlining_failing.test(go_outlining_calleeOf(node)?.text ?? '');
    return resultsAround(node).at(-1)?.text === 'error' && !node.parts[0]?.parts.at(-1)?.is('nil');
}
function acts(node) {
    if (node.is('func_literal'))
        return false;
    return ((node.is('call_expression') && !go_outlining_harmlessCall.test(go_outlining_calleeOf(node)?.text ?? '')) ||
        node.children.some(acts));
}
function outlining_importUnit(spec) {
    const name = importedName(spec);
    // A blank import only acts, and the users of a dot import, or of a package with a surprising
    // name, cannot be found.
    const kind = usesOfImport(name, spec).length > 0 ? 'binding' : 'effect';
    return { kind, name, node: spec, from: spec.child('path')?.text.slice(1, -1) };
}
/**
 * The other files of a package see its names without an import, which the dot in a binding's name
 * stands for.
 */
function bindingUnits(declaration, owner) {
    const specs = declaration.parts.flatMap((part) => part.is('var_spec_list') ? part.parts : [part]);
    // With iota, a constant's value depends on all that come before it in its group.
    const isCounted = declaration.is('const_declaration') &&
        specs.some((spec) => !spec.child('value') || /\biota\b/.test(spec.text));
    return specs.flatMap((spec) => spec.parts
        .filter(({ role }) => role === 'name')
        .map(({ text }) => ({
        kind: acts(spec) || predeclared.test(text) ? 'effect' : 'binding',
        name: `${owner}.${text}`,
        node: isCounted || specs.length === 1 ? declaration : spec,
    })));
}
function functionUnit(node, inside, all) {
    const [name, owner] = [go_structure_nameOf(node), ownerOf(node)];
    if (name === 'init' && !owner)
        return (0,effects/* effect */.QZ)(node);
    // A pattern decides what the function is given, so it is compared with the function.
    const patterns = all.flatMap(({ handler, parts = [] }) => (handler === name ? parts : []));
    if (patterns.length > 0)
        return { kind: 'step', name, node, parts: [node, ...patterns] };
    const apart = inside.flatMap(({ standsAlone, node }) => standsAlone && !node.parts[0]?.parts.some(acts) ? [node] : []);
    // With another signature, a method may no longer be the one that an optional interface asks for.
    const manner = owner && node.text.slice(0, (node.child('body')?.start ?? node.end) - node.start);
    return {
        kind: 'function',
        name: owner ? `${owner}.${name}` : name,
        node,
        manner,
        parts: without(node, apart),
    };
}
function directiveUnit(node) {
    // An embedded file goes into whichever variable is declared next.
    const next = node.text.includes('go:embed') && node.parent?.parts.find(({ start }) => start > node.start);
    return {
        ...(0,effects/* effect */.QZ)(node, next ? [next] : undefined),
        name: node.text.trim(),
        conditional: /build /.test(node.text),
    };
}
function go_outlining_unitsOf(root) {
    const owner = root.parts.find((part) => part.is('package_clause'))?.parts[0]?.text ?? '';
    const declared = new Set(root.parts.filter((part) => part.is(...locals_functionTypes)).map(go_structure_nameOf));
    const registered = new Map(root.parts.map((part) => [part, registrationsIn(part, declared)]));
    const all = [...registered.values()].flat();
    // To Go these comments are code: build constraints, embedded files and the like.
    const directives = root.all((node) => node.isComment && /^\/\/(go:(?!generate)| *\+build )/.test(node.text));
    const units = [...registered].flatMap(([node, inside]) => {
        if (node.is('package_clause'))
            return [{ kind: 'binding', name: `package ${owner}`, node }];
        if (node.is('import_declaration'))
            return node.all((part) => part.is('import_spec')).map(outlining_importUnit);
        return [
            ...(node.is(...locals_functionTypes)
                ? [functionUnit(node, inside, all)]
                : bindingUnits(node, owner)),
            ...inside,
        ];
    });
    return [...directives.map(directiveUnit), ...units];
}
const go_outlining_outlining = { spelling: go_outlining_spelling, unitsOf: go_outlining_unitsOf, signalsFailure: outlining_signalsFailure, calleeOf: go_outlining_calleeOf };

;// CONCATENATED MODULE: ./src/languages/go/respellings.ts
const go_respellings_respellings = [
    // new(price * 2)
    [/\bnew(?=\((?!\**(?:\[|(?:map|chan|struct|func|interface)\b)))/g, '_'],
];

;// CONCATENATED MODULE: ./src/languages/go/watching.ts




/**
 * A call with several results can only be the sole argument of another, so the site is given to a
 * method.
 */
const watching_holders = { 2: 'Two', 3: 'Three' };
/** These can give a value with no type of its own, which passing through a function would fix. */
const untyped = /^([=!<>]=|<<?|>>?|&&|\|\||!)$/;
function watching_around({ start, end }, before, after) {
    return [(0,syntax_text/* insert */.Yr)(start, before), (0,syntax_text/* insert */.Yr)(end, after)];
}
/** As `w.last` is, and unlike the result of a call. */
function isAddressable(node) {
    if (node.is('selector_expression'))
        return isAddressable(node.child('operand'));
    const isPackage = () => locals_importsOf(locals_rootOf(node)).some((spec) => importedName(spec) === node.text);
    return node.is('identifier') && (localOf(node) !== undefined || !isPackage());
}
function receivedValue(value, site) {
    // Steps hand their results on in the context.
    const isKept = value.child('function')?.text === 'context.WithValue';
    const kept = (isKept && value.child('arguments')?.parts[2]) || value;
    const isUnfit = kept.is('func_literal', 'nil') || untyped.test(kept.child('operator')?.text ?? '');
    const isWanted = isKept || kept.has((part) => part.is('call_expression'));
    return isWanted && !isUnfit ? watching_around(kept, `${go_switching_runtime}.Received(${site}, `, ')') : [];
}
/** The values of an assignment or a `return`. */
function receivedValues(list, site) {
    const statement = list.parent;
    const results = statement.is('return_statement') ? resultsAround(list) : [];
    const targets = statement.child('left')?.parts ?? statement.parts.filter(({ role }) => role === 'name');
    const count = results.length + targets.length;
    const values = list.parts;
    if (values.length === count)
        return values.flatMap((value, index) => results[index]?.text === 'error' ? [] : receivedValue(value, site));
    const holder = values[0]?.is('call_expression') && watching_holders[count];
    return holder ? watching_around(list, `${go_switching_runtime}.${holder}(`, `).Received(${site})`) : [];
}
/** The `w.last` of `w.last.Code()` stays a variable, since the method may take a pointer. */
function receivedResponse(response, site) {
    if (isAddressable(response))
        return watching_around(response, `(*${go_switching_runtime}.ReceivedAt(${site}, &`, '))');
    const isCopy = response.is('call_expression', 'type_assertion_expression');
    return isCopy ? watching_around(response, `${go_switching_runtime}.Received(${site}, `, ')') : [];
}
const go_watching_watching = {
    watch: (expression, call, site) => {
        if (call === 'answer')
            return watching_around(expression, `${go_switching_runtime}.Answer(${site}, `, ')');
        return expression.is('expression_list')
            ? receivedValues(expression, site)
            : receivedResponse(expression, site);
    },
};

;// CONCATENATED MODULE: ./src/languages/go/go.ts








const go = {
    grammars: { '.go': 'go' },
    respellings: go_respellings_respellings,
    ...go_mutating_mutating,
    ...go_structure_structure,
    ...go_declaring_declaring,
    ...go_instrumenting_instrumenting,
    ...go_outlining_outlining,
    ...go_watching_watching,
    ...go_hiding_hiding,
};

;// CONCATENATED MODULE: ./src/languages/go/loading.ts


const isBuilt = (path) => path.endsWith('.go') && !path.endsWith('_test.go');
function foldersOf(imported, index) {
    return index.endingWith('go.mod').flatMap((manifest) => {
        const module = /^module\s+"?([^\s"]+)/m.exec(index.text(manifest))?.[1];
        return module && `${imported}/`.startsWith(`${module}/`)
            ? external_node_path_.posix.join(manifest, '..', imported.slice(module.length))
            : [];
    });
}
/** A package is loaded whole, so a file of it counts by whether its names are used. */
function go_loading_importsOf(path, index) {
    const text = index.text(path);
    const imported = (0,loading/* captures */.Ms)(text, /^import\s*(\([^)]*|.*)/gm).flatMap((list) => (0,loading/* captures */.Ms)(list, /"([^"]+)"/g));
    const folders = [
        external_node_path_.posix.dirname(path),
        ...imported.flatMap((one) => (0,loading/* nearest */.pA)(foldersOf(one, index), path)),
    ];
    const words = new Set(['init', ...text.split(/\W+/)]);
    const isUsed = (file) => (0,loading/* captures */.Ms)(index.text(file), /^(?:func(?: \(.*?\))? |type |var |const |\t(?=\w+ +=))(\w+)/gm).some((name) => words.has(name));
    return folders
        .flatMap(index.inFolder)
        .filter((file) => file !== path && isBuilt(file) && isUsed(file));
}
const go_loading_loading = {
    importsOf: go_loading_importsOf,
    testLibrary: /"(net\/http\/httptest|gotest\.tools[^"]*|[^"]*\/(gomock|quicktest|go-sqlmock|matryer\/is))"/,
    functionStart: /^func\s/,
};

;// CONCATENATED MODULE: ./src/languages/go/installed.ts


function go_installed_installed(machine) {
    const { env, home } = machine;
    const [goPath = ''] = (env.GOPATH || (0,external_node_path_.join)(home, 'go')).split(':');
    const modules = env.GOMODCACHE || (0,external_node_path_.join)(goPath, 'pkg/mod');
    return {
        programs: ['go'],
        paths: [env.GOROOT ?? [], modules, (0,external_node_path_.join)(goPath, 'pkg/sumdb')].flat(),
        env: {
            ...(0,installed/* variablesLike */.de)(machine, /^(GO(ROOT|PATH|FLAGS|TOOLCHAIN|EXPERIMENT|WORK|PRIVATE)|CGO_ENABLED)$/),
            GOMODCACHE: modules,
            GOPROXY: 'off',
        },
    };
}

;// CONCATENATED MODULE: ./src/languages/go/setup.ts


/** Compiles the dependencies, and what the probe needs of the standard library. */
function compileCommand(args) {
    const tags = args.flatMap((arg, at) => /^--?tags=/.test(arg) ? arg : /^--?tags$/.test(arg) ? `-tags=${args[at + 1]}` : []);
    return [
        'go list -e -export -deps -test -trimpath',
        ...tags.map(wording/* shellWord */.r7),
        './... go/parser os/signal >/dev/null',
    ].join(' ');
}
const goToolchain = {
    steps: () => [{ uses: 'actions/setup-go@v6', with: { 'go-version': 'stable' } }],
    download: () => 'go mod download',
    installed: go_installed_installed,
};

;// CONCATENATED MODULE: ./src/frameworks/godog/godog.ts









const importOf = (paths) => new RegExp(`^import\\s*(\\([^)]*?|[\\w.]*\\s*)"(${paths})"`, 'm');
const importsGodog = importOf('github\\.com/cucumber/godog');
const isVendored = (path) => /(^|\/)vendor\//.test(path);
const scripts = /(^|\/)(GNUmakefile|[Mm]akefile|[Jj]ustfile|magefile\.go)$|\.(mk|sh|ya?ml|toml|md)$/;
/** The text of each file that imports godog. */
function glueTexts({ paths, read }) {
    const texts = paths
        .filter((path) => path.endsWith('.go') && !isVendored(path))
        .map((path) => read(path) ?? '');
    return texts.filter((text) => importsGodog.test(text));
}
/**
 * The build tags that suites ask for and that the project's own scripts pass to go. If asking were
 * enough, a pull request could put a suite behind a tag that nobody sets, and it would still seem
 * to run.
 */
function tagsOf(project) {
    const asked = glueTexts(project).flatMap((text) => /^\/\/go:build (.*)/m.exec(text)?.[1]?.match(/(?<![!\w.])[\w.]+/g) ?? []);
    if (asked.length === 0)
        return [];
    const lines = scriptTexts(project).flatMap((text) => text.match(/(?<=-tags[= ])("[^"]*"|'[^']*'|\S+)/g) ?? []);
    const passed = new Set(lines.flatMap((line) => line.split(/[^\w.]+/)));
    return (0,collections/* unique */.Am)(asked)
        .filter((tag) => passed.has(tag))
        .sort();
}
/**
 * The switches that a suite defines, such as `-godog`, and that the project's own scripts give to
 * `go test`.
 */
function switchesOf(project) {
    const defined = glueTexts(project).flatMap((text) => (0,loading/* captures */.Ms)(text, /\bflag\.Bool(?:Var)?\((?:&[\w.]+, *)?"([\w.-]+)", *false/g));
    const commands = defined.length > 0
        ? scriptTexts(project).flatMap((text) => text.match(/\b(go|GO\W?) test\b.*/g) ?? [])
        : [];
    const isForSuite = (name) => /godog|bdd|feature|cucumber|acceptance|integration|e2e/i.test(name);
    const passed = new Set(commands.flatMap((command) => (0,loading/* captures */.Ms)(command, /\s--?([\w.-]+)(?=\s|$)/g)));
    return (0,collections/* unique */.Am)(defined).filter((name) => isForSuite(name) && passed.has(name));
}
function scriptTexts({ paths, read }) {
    return paths
        .filter((path) => scripts.test(path) && !isVendored(path))
        .map((path) => read(path) ?? '');
}
/**
 * Features often lie beside the package that they describe, which does not make its folder test
 * code.
 */
function withoutFeaturesBesideSource(project) {
    const code = project.paths.filter((path) => path.endsWith('.go') && !path.endsWith('_test.go'));
    const isBeside = (path) => (0,scenario/* isFeature */.lQ)(path) &&
        !/(^|\/)features\//.test(path) &&
        code.some((file) => file.startsWith(`${external_node_path_.posix.dirname(path)}/`));
    return { ...project, paths: project.paths.filter((path) => !isBeside(path) && !isVendored(path)) };
}
/** A scenario can be chosen by name only where its suite makes it a subtest. */
function godog_commandFor({ name, handle = '[]' }, args) {
    const [suite] = JSON.parse(handle);
    const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const [first = ''] = name.split('/');
    const subtest = `${first
        .replace(/\s/g, '_')
        .split(/<[^<>]+>/)
        .map(literal)
        .join('.*')}(#\\d+)?`;
    const levels = suite?.Parent
        ? [...suite.Parent.split('/').map(literal), subtest]
        : [suite?.Test ?? ''];
    const flags = args.filter((word) => !word.startsWith('.'));
    const own = flags.includes('-args') ? flags.indexOf('-args') : flags.length;
    const run = `-run=${levels.map((level) => `^${level}$`).join('/')}`;
    return ['go', 'test', suite?.Package ?? './...', ...flags.toSpliced(own, 0, run)];
}
const godog = {
    language: go,
    loading: go_loading_loading,
    command: godogCommand,
    isUsedBy: (project) => project.paths.some(scenario/* isFeature */.lQ) && glueTexts(project).length > 0,
    conventions: (project) => {
        const tags = tagsOf(project);
        const flag = tags.length > 0 ? `-tags=${tags.join(',')}` : '';
        return {
            source: ['**/*.go', '!**/vendor/**', '!**/_*/**', '!magefile.go', ...layout/* notSource */.v4],
            tests: [
                ...(0,layout/* testFolders */.yr)(withoutFeaturesBesideSource(project)),
                '**/*_test.go',
                '**/{testdata,testutil,testutils,testhelper,testhelpers,mocks}/**',
            ],
            image: 'golang:1',
            // Each worker starts from what set-up leaves, so compiling here spares them all the
            // dependencies.
            setup: `go mod download && ${compileCommand([flag])}`,
            'runner-args': [flag, ...switchesOf(project).map((name) => `-${name}`)].join(' ').trim(),
            build: '',
            env: [],
        };
    },
    glue: importOf('testing|github\\.com/(cucumber/godog|onsi/gomega|stretchr/testify/\\w+)'),
    // Its options are Go code, which is compared like any other.
    configIn: () => undefined,
    nestedSteps: ['Steps'],
    commandFor: godog_commandFor,
    toolchain: goToolchain,
    warmUp: compileCommand,
    installHint: 'Install Go 1.21 or later, and put it on your PATH.',
    dependencyFolders: [],
    cacheFolders: [],
    probeFiles: [
        'killgate-godog.sh',
        ...['cause', 'format', 'list', 'suite', 'watch'].map((name) => `hook/hook_${name}.go`),
        ...'arguments build discover errors files launch list main modules pages prepare result run'
            .split(' ')
            .concat('watches')
            .map((name) => `server/server_${name}.go`),
    ]
        .map((path) => `frameworks/godog/${path}`)
        .concat(['answers', 'responses', 'showing', 'wrong'].map((name) => `languages/go/runtime/${name}.go`)),
    interpreter: 'sh',
    prepares: true,
    environment: () => '',
};

// EXTERNAL MODULE: ./src/languages/javascript/outlining.ts
var javascript_outlining = __webpack_require__(4902);
// EXTERNAL MODULE: ./src/languages/javascript/structure.ts
var javascript_structure = __webpack_require__(1906);
// EXTERNAL MODULE: ./src/languages/shapes.ts
var shapes = __webpack_require__(9413);
;// CONCATENATED MODULE: ./src/frameworks/node/nested-steps.ts
// jest-cucumber and vitest-cucumber define each step inside its scenario, and each scenario inside
// its feature.




const stepName = /^(given|when|then|and|but|step|defineStep)$/i;
/** All that these do shows in the listing. */
const binder = (0,pattern/* pattern */.T) `
  ^(define(Feature|Steps)|describeFeature|test|it|Rule
  |(Rule)?(Scenario(Outline)?|Background))\b[\w.]*\(`;
function definesStep(node) {
    const [pattern, routine] = (0,shapes/* isCall */.nT)(node) && stepName.test((0,shapes/* lastNameOf */.p$)(node)) ? (0,shapes/* argumentsOf */.aX)(node) : [];
    return routine !== undefined && Boolean(pattern?.is('string', 'template_string', 'regex'));
}
function functionsIn(node) {
    return node.is(...javascript_structure/* functionTypes */.cO) ? [node] : node.parts.flatMap(functionsIn);
}
/** What is left of a statement without one node inside it. */
function partsAround(inner, statement) {
    if (inner === statement)
        return [];
    const parent = inner.parent;
    return [...partsAround(parent, statement), ...parent.parts.filter((part) => part !== inner)];
}
function nestedUnitsAt(node) {
    const call = node.is('expression_statement') ? node.parts[0] : undefined;
    if (call && definesStep(call))
        return [{ kind: (0,shapes/* argumentsOf */.aX)(call).every(javascript_outlining/* isPure */.rC) ? 'step' : 'effect', name: '', node }];
    const [only, another] = functionsIn(node);
    const body = only?.child('body');
    if (!body?.is('statement_block') || another || !body.has(definesStep))
        return (0,javascript_outlining/* unitsAt */.$j)(node);
    const parts = partsAround(body, node);
    const [declared] = (0,javascript_outlining/* unitsAt */.$j)(node);
    const isHarmless = declared?.kind === 'function' || (binder.test(node.text) && parts.every(javascript_outlining/* isPure */.rC));
    const heading = isHarmless
        ? { kind: 'binding', name: declared?.name || 'scenario()', node, parts, bindsScenarios: true }
        : { kind: 'effect', name: '', node, parts };
    return [heading, ...body.parts.flatMap(nestedUnitsAt)];
}
function nested_steps_unitsOf(root) {
    return root.parts.flatMap(nestedUnitsAt);
}

;// CONCATENATED MODULE: ./src/frameworks/jest-cucumber/jest-cucumber.ts




function jest_cucumber_configIn(name, text) {
    if (/^jest[\w.-]*\.config\.([cm]?[jt]s|json)$/.test(name))
        return text();
    // Its key is followed by an object, unlike that of the dependency.
    return name === 'package.json'
        ? /^([ \t]*)"jest"\s*:\s*\{(.*\}|[\s\S]*?^\1\})/m.exec(text())?.[0]
        : undefined;
}
const jestCucumber = {
    ...onTestRunner('jest-cucumber', 'jest-cucumber 3 and Jest 29 or later'),
    language: { ...javascript/* javascript */.Q, unitsOf: nested_steps_unitsOf },
    command: jestCommand,
    conventions: (project) => nodeConventions(project, jestCommand),
    configIn: jest_cucumber_configIn,
    commandFor: ({ name }, args) => [
        'npx',
        'jest',
        ...args,
        '--watch=false',
        '--testNamePattern',
        patternFor(name),
    ],
    probeFiles: [
        'frameworks/jest-cucumber/killgate-jest.mjs',
        'frameworks/jest-cucumber/killgate-jest-cucumber.mjs',
        'frameworks/jest-cucumber/killgate-jest-runner.cjs',
        ...testRunnerFiles,
    ],
};

;// CONCATENATED MODULE: ./src/frameworks/playwright-bdd/playwright-bdd.ts



const configFile = /^playwright[\w.-]*\.config\.[cm]?[jt]s$/;
/** Opened once every server of the configuration listens. */
const readyPort = 47115;
function playwright_bdd_conventions(project) {
    const usual = nodeConventions(project, { start: /(^|[ /])(playwright test|bddgen)$/ });
    const hasServers = project.paths.some((path) => configFile.test(path) && project.read(path)?.includes('webServer'));
    if (usual.serve || !hasServers)
        return usual;
    const serve = `node "$KILLGATE_RUNTIME/killgate-web-servers.mjs" ${readyPort} ${usual['runner-args']}`.trim();
    return { ...usual, serve, 'serve-ports': [readyPort] };
}
/**
 * An arrow function gets its fixtures first. A method, or a function that has a world, does not.
 */
function statedParameters(_whole, parameters, routine) {
    const takesFixtures = routine.is('arrow_function') || /^\(\s*\{/.test(routine.child('parameters')?.text ?? '');
    return parameters.slice(takesFixtures ? 1 : 0);
}
/** Only the command that writes the tests takes tags. */
function playwright_bdd_commandFor({ name }, args) {
    const isTags = (at) => args[at]?.startsWith('--tags') || args[at - 1] === '--tags';
    const rest = args.filter((_, at) => !isTags(at));
    return [
        'sh',
        '-c',
        'npx bddgen && npx playwright test "$@"',
        'sh',
        ...rest,
        '--grep',
        patternFor(name),
    ];
}
const playwrightBdd = {
    ...onTestRunner('playwright-bdd', 'playwright-bdd 8 or later'),
    language: { ...javascript/* javascript */.Q, statedParameters },
    command: playwrightCommand,
    conventions: playwright_bdd_conventions,
    configIn: (name, text) => (configFile.test(name) ? text() : undefined),
    alwaysLoaded: /(^|\/)(steps|step_definitions)\/[^/]+$/,
    commandFor: playwright_bdd_commandFor,
    drivesBrowser: () => true,
    probeFiles: [
        'frameworks/playwright-bdd/killgate-playwright-bdd.mjs',
        'frameworks/playwright-bdd/killgate-playwright-bdd-inside.mjs',
        'frameworks/playwright-bdd/killgate-playwright-bdd-kept.mjs',
        'frameworks/playwright-bdd/killgate-playwright-bdd-list.cjs',
        'frameworks/playwright-bdd/killgate-playwright-bdd-polls.mjs',
        'frameworks/playwright-bdd/killgate-playwright-bdd-project.mjs',
        'frameworks/playwright-bdd/killgate-playwright-bdd-worker.mjs',
        'frameworks/playwright-bdd/killgate-web-servers.mjs',
        ...testRunnerFiles,
    ],
};

;// CONCATENATED MODULE: ./src/frameworks/vitest/vitest.ts





/** Vite's own file is the runner's only if it says how to test. */
function vitest_configIn(name, text) {
    if (/^vitest[\w.-]*\.(config|workspace)\.([cm]?[jt]s|json)$/.test(name))
        return text();
    return /^vite\.config\.[cm]?[jt]s$/.test(name) && /\b(test\s*:|quickpickle)/.test(text())
        ? text()
        : undefined;
}
function onVitest(name, probe, library) {
    return {
        ...onTestRunner(name, `${name} and Vitest 3 or later`),
        command: vitestCommand,
        conventions: (project) => nodeConventions(project, vitestCommand),
        configIn: vitest_configIn,
        commandFor: (scenario, args) => [
            'npx',
            'vitest',
            ...args,
            '--run',
            '--testNamePattern',
            patternFor(scenario.name),
        ],
        probeFiles: [
            ...[probe, library, 'killgate-vitest.mjs', 'killgate-vitest-runner.mjs'].map((one) => `frameworks/vitest/${one}`),
            ...testRunnerFiles,
        ],
    };
}
/** The steps of an Outline get its cells from the function around them. */
function cellsAround(routine) {
    const around = routine.ancestor('arrow_function', 'function_expression');
    const call = around?.parent?.parent;
    if (!around || !call || !(0,shapes/* isCall */.nT)(call) || !/^\w*ScenarioOutline\b/.test(call.text))
        return [];
    return (0,shapes/* parametersOf */.mC)(around)
        .slice(1)
        .map(({ names }) => names);
}
const vitestCucumber = {
    ...onVitest('@amiceli/vitest-cucumber', 'killgate-vitest-cucumber.mjs', 'killgate-vitest-cucumber-rows.mjs'),
    language: {
        ...javascript/* javascript */.Q,
        unitsOf: nested_steps_unitsOf,
        // The first parameter is Vitest's context.
        statedParameters: (_whole, [, ...own], routine) => own.length > 0 ? own : cellsAround(routine),
    },
};
const quickpickle = {
    ...onVitest('quickpickle', 'killgate-quickpickle.mjs', 'killgate-quickpickle-rows.mjs'),
    // The first parameter is the world.
    language: { ...javascript/* javascript */.Q, statedParameters: (_whole, [, ...own]) => own },
};

;// CONCATENATED MODULE: ./src/frameworks/frameworks.ts










const frameworks = {
    behave: behave,
    'pytest-bdd': pytestBdd,
    'cucumber-js': cucumberJs,
    'cucumber-jvm': cucumberJvm,
    'cucumber-ruby': cucumberRuby,
    godog: godog,
    behat: behat,
    'playwright-bdd': playwrightBdd,
    'jest-cucumber': jestCucumber,
    'vitest-cucumber': vitestCucumber,
    quickpickle: quickpickle,
};


/***/ }),

/***/ 7255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ literalGlob),
/* harmony export */   v4: () => (/* binding */ notSource),
/* harmony export */   yr: () => (/* binding */ testFolders)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8003);


/** Folders that hold no production code, whatever the language. */
const notSource = [
    '!docs/**',
    '!doc/**',
    '!examples/**',
    '!scripts/**',
    '!benchmarks/**',
    '!.*/**',
];
function literalGlob(path) {
    return path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');
}
/**
 * Test code by its place. A folder named `features` can also be an application's source, so it must
 * hold a feature.
 */
function testFolders({ paths }) {
    const modules = new Set(paths.map((path) => /^(.*?)\/src\/main\//.exec(path)?.[1]));
    const folders = paths.filter(_model_scenario_js__WEBPACK_IMPORTED_MODULE_0__/* .isFeature */ .lQ).flatMap((path) => {
        const [, conventional] = /^((?:.*?\/)?features)\//.exec(path) ?? [];
        const folder = conventional ?? path.slice(0, Math.max(0, path.lastIndexOf('/')));
        if (folder === '')
            return ['{steps,step_definitions,support}/**'];
        const beside = `${literalGlob(folder)}/**/{steps,step_definitions,support,fixtures}/**`;
        const holdsSource = /^(src|lib|app)(\/|$)/.test(folder) || modules.has(folder);
        return [holdsSource ? beside : `${literalGlob(folder)}/**`];
    });
    // Beside `src`, these names can only be the tests' own.
    const helpers = paths.some((path) => path.startsWith('src/'))
        ? ['{support,helpers,testing}/**']
        : [];
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([
        '**/*.feature{,.md}',
        ...folders,
        ...helpers,
        '**/{test,tests,__tests__}/**',
        '{spec,e2e,fixtures,testdata}/**',
        'test[-_]{data,helpers,support,utils}/**',
    ]);
}


/***/ }),

/***/ 2622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ copyWith)
/* harmony export */ });
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6572);

/**
 * A stretch of the text with the variant's fault in it. Other edits are made too, unless the fault
 * replaces their place.
 */
function copyWith(variant, others, text, from, to) {
    const outside = others.filter(({ start }) => start <= variant.start || start >= variant.end);
    return (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_0__/* .applyEdits */ .ct)(text, [...outside, variant], from, to);
}


/***/ }),

/***/ 8085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ effectOf),
/* harmony export */   Lu: () => (/* binding */ alsoEffect),
/* harmony export */   QZ: () => (/* binding */ effect)
/* harmony export */ });
function effect(node, parts) {
    return { kind: 'effect', name: '', node, parts };
}
/**
 * The parts of a definition that act as it loads, if there are any, such as a call that makes a
 * step's pattern.
 */
function effectOf(definition, acting) {
    return acting.length > 0 ? [effect(definition, acting)] : [];
}
/** For a name that acts without being mentioned, as one that the runner looks up does. */
function alsoEffect(unit) {
    return [unit, { ...unit, kind: 'effect' }];
}


/***/ }),

/***/ 633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   de: () => (/* binding */ variablesLike),
/* harmony export */   iR: () => (/* binding */ cacheHome),
/* harmony export */   uz: () => (/* binding */ dataHome),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);



/** The paths that a pattern such as `lib/python*` matches below a folder. */
function matching(folder, pattern) {
    return pattern.split('/').reduce((parents, part) => {
        const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(part, { dot: true });
        return parents.flatMap((parent) => namesIn(parent).flatMap((name) => (matches(name) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, name) : [])));
    }, [folder]);
}
function namesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort();
    }
    catch {
        return [];
    }
}
/** Empty for a file that cannot be read. */
function textAt(...path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(...path), 'utf8');
    }
    catch {
        return '';
    }
}
/** The suite's folder, and each above it up to the work tree's root. */
function foldersUp({ root, directory }) {
    const folders = [directory];
    for (let folder = directory; folder !== root && folder !== '/'; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
        folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
    return folders;
}
function cacheHome({ env, home }) {
    return env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.cache');
}
function dataHome({ env, home }) {
    return env.XDG_DATA_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.local/share');
}
/** The machine's variables whose names match. */
function variablesLike({ env }, names) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => names.test(name)));
}


/***/ }),

/***/ 3375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ beginsScript),
/* harmony export */   CH: () => (/* binding */ componentFile),
/* harmony export */   Oq: () => (/* binding */ scriptsIn),
/* harmony export */   gS: () => (/* binding */ withinRune),
/* harmony export */   tb: () => (/* binding */ isMacro)
/* harmony export */ });
const componentFile = /\.(vue|svelte)$/;
const script = /<!--.*?-->|(<script\b(?:[^>"']|"[^"]*"|'[^']*')*>)(.*?)<\/script\s*>/gs;
/** The compilers of Vue and Svelte read these calls, and do not run them. */
const macro = /^(define(Props|Emits|Model|Options|Slots)|withDefaults|\$props(\.id)?|\$host)$/;
const rune = /^\$(state|derived)(\.\w+)?$/;
/** A component's text with all but its scripts blanked, and the rest with its spacing made even. */
function scriptsIn(path, text) {
    if (!componentFile.test(path))
        return undefined;
    const blank = (part) => part.replace(/[^\n]/g, ' ');
    let [standIn, markup] = ['', ''];
    for (const { 1: tag, 2: code = '', index } of text.matchAll(script)) {
        // A script with another type holds data, or is the page's own.
        if (!tag || /\stype=["'](?!module|text\/(java|type)script)/.test(tag))
            continue;
        const before = text.slice(standIn.length, index + tag.length);
        standIn += blank(before) + code;
        markup += before;
    }
    const rest = text.slice(standIn.length);
    return { standIn: standIn + blank(rest), markup: (markup + rest).replace(/\s+/g, ' ') };
}
const calleeOf = (node) => (node.is('call_expression') && node.child('function')?.text) || '';
function isMacro(node) {
    return macro.test(calleeOf(node));
}
/** `$state(0)` must stay where it is declared, so only what it is given can be switched. */
function withinRune(value) {
    return rune.test(calleeOf(value)) ? value.child('arguments')?.parts[0] : value;
}
/** Whether a statement begins a later script of its component, which has a scope of its own. */
function beginsScript(statement, previous, root) {
    return /^\s*<\/script/m.test(root.text.slice(previous.end - root.start, statement.start - root.start));
}


/***/ }),

/***/ 6783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ javascript)
});

// EXTERNAL MODULE: ./src/languages/javascript/components.ts
var components = __webpack_require__(3375);
// EXTERNAL MODULE: ./src/languages/sites.ts
var sites = __webpack_require__(2991);
// EXTERNAL MODULE: ./src/languages/javascript/mutating.ts
var mutating = __webpack_require__(518);
// EXTERNAL MODULE: ./src/languages/javascript/structure.ts
var structure = __webpack_require__(1906);
;// CONCATENATED MODULE: ./src/languages/javascript/declaring.ts



/** They document an API, and rule nothing. */
const documenting = /^@Api[A-Z]/;
/** Without these a class is not wired up at all, which any scenario notices. */
const wiring = /^@(Injectable|Inject\w*|Module|NgModule|Component|Controller|Entity)\b/;
const unquoted = (string) => string?.text.slice(1, -1);
function importAliases(statement) {
    const module = unquoted(statement.all((node) => node.role === 'source')[0]);
    const isForTypes = (node) => node.children.some((child) => child.is('type'));
    const isBound = (node) => node.is('import_specifier', 'export_specifier', 'namespace_import', 'namespace_export') ||
        (node.isName && Boolean(node.parent?.is('import_clause', 'import_require_clause')));
    return statement.all(isBound).flatMap((bound) => {
        const local = (bound.parts.at(-1) ?? bound).text;
        const name = bound.parent?.is('import_clause') && bound.isName ? 'default' : bound.child('name')?.text;
        if (module === undefined && name === local)
            return [];
        const from = isForTypes(statement) || isForTypes(bound) ? undefined : { module, name };
        return [{ kind: 'alias', names: [local], from }];
    });
}
function requireAliases(target, load) {
    const module = unquoted(load.child('arguments')?.parts[0]);
    if (!target.is('object_pattern'))
        return [{ kind: 'alias', names: [target.text], from: { module } }];
    return target.parts.map((part) => {
        const name = (part.child('key') ?? part.child('left') ?? part).text;
        return {
            kind: 'alias',
            names: [...(part.child('value') ?? part).names()],
            from: { module, name },
        };
    });
}
function bound(names, value) {
    if (value?.is(...structure/* classTypes */.Mn))
        return [{ kind: 'class', names }];
    return [{ kind: value?.is(...structure/* functionTypes */.cO) ? 'function' : 'value', names }];
}
function statementDeclares(statement) {
    const [expression] = statement.parts;
    if (expression?.is('internal_module'))
        return [];
    const target = expression?.is('assignment_expression')
        ? (expression.child('left')?.text ?? '')
        : '';
    const exported = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(target);
    return exported
        ? bound([exported[1] ?? 'default'], expression?.child('right'))
        : [{ kind: 'effect', names: [] }];
}
function definitionDeclares(definition, extraNames) {
    const names = [definition.child('name')?.text ?? '', ...extraNames].filter(Boolean);
    if (definition.is('enum_declaration', 'internal_module'))
        return [{ kind: 'class', names }];
    return bound(names, definition);
}
const definitionTypes = [
    'class_declaration',
    'abstract_class_declaration',
    'function_declaration',
    'generator_function_declaration',
    'enum_declaration',
    'internal_module',
];
/** A class's decorators can stand before `export`, so the whole statement declares it. */
function exportDeclares(statement) {
    const inner = statement.child('declaration') ?? statement.child('value');
    if (!inner)
        return importAliases(statement);
    const isDefault = statement.children.some((child) => child.is('default'));
    if (inner.is(...definitionTypes))
        return definitionDeclares(inner, isDefault ? ['default'] : []);
    return isDefault ? bound(['default'], inner) : [];
}
function declaredAt(node) {
    if (node.is('import_statement'))
        return importAliases(node);
    if (node.is('export_statement'))
        return exportDeclares(node);
    if (node.is(...definitionTypes))
        return node.parent?.is('export_statement') ? [] : definitionDeclares(node, []);
    if (node.is('expression_statement'))
        return statementDeclares(node);
    if (node.is('class_static_block'))
        return [{ kind: 'effect', names: [] }];
    if (node.parent?.is('class_body') && node.is('method_definition'))
        return bound([(0,structure/* nameOf */.Vb)(node)], node);
    if (node.is(...structure/* fieldTypes */.s$, 'enum_assignment'))
        return bound([(0,structure/* nameOf */.Vb)(node)], node.child('value'));
    if (!node.is('variable_declarator')) {
        const holdsStatements = /^(if|for|for_in|while|do|try|switch)_statement$/.test(node.type);
        return holdsStatements ? [{ kind: 'block', names: [] }] : [];
    }
    const [target, value] = [node.child('name'), node.child('value')];
    return value && (0,mutating/* isModuleLoad */.nj)(value)
        ? requireAliases(target, value)
        : bound([...target.names()], value);
}
function isDecorator(node) {
    return node.is('decorator') && !documenting.test(node.text);
}
/**
 * A link such as `.min(1)` in `z.number().min(1)`, in a schema or a route that is built as its file
 * loads.
 */
function linkSites(call) {
    const callee = call.child('function');
    const before = callee?.is('member_expression') ? callee.child('object') : undefined;
    if (!before?.is('call_expression') || (0,mutating/* isModuleLoad */.nj)(before) || call.ancestor(...structure/* functionTypes */.cO))
        return [];
    if (/^(describe|openapi|meta|then|catch|finally)$/.test(callee?.child('property')?.text ?? ''))
        return [];
    return [{ ...(0,sites/* replace */.HC)(call, 'MethodCallRemoval', ''), start: before.end }];
}
function ruleSitesAt(node) {
    if (node.is('call_expression'))
        return linkSites(node);
    if (!node.is('enum_declaration') && !isDecorator(node))
        return [];
    const skips = (part) => part.is(...mutating/* typeOnly */.HA) || sites/* documentation */.TH.test(part.child('key')?.text ?? '');
    const values = (0,sites/* sitesWithin */.SW)(node, mutating/* mutating */.qc.sitesAt, skips);
    return node.is('decorator') && !wiring.test(node.text)
        ? [(0,sites/* replace */.HC)(node, 'MethodCallRemoval', ''), ...values]
        : values;
}
function switchedAround(site) {
    const { node } = site;
    // TypeScript compiles an enum by the literals that it sees.
    if (node.is('decorator') || node.ancestor('enum_declaration'))
        return undefined;
    const statement = node.is('expression_statement') ? node : node.ancestor('expression_statement');
    const host = (0,sites/* isLiteral */.c$)(site) || node.is('call_expression') ? node : statement;
    // A bracket at the start of a statement would continue a line before it that has no semicolon.
    if (host?.start === statement?.start)
        return statement;
    return host?.parent?.is('decorator') ? undefined : host;
}
const declaring = { declaredAt, isDecorator, ruleSitesAt, switchedAround };

;// CONCATENATED MODULE: ./src/languages/javascript/hiding.ts
function hide({ body, block }, message) {
    const failure = `throw new Error('${message}')`;
    const { indent } = body;
    const replacement = block ? `{\n${indent}  ${failure}\n${indent}}` : `{ ${failure} }`;
    return [{ start: body.start, end: body.end, replacement }];
}
const hiding = { hide };

// EXTERNAL MODULE: ./src/languages/copies.ts
var copies = __webpack_require__(2622);
// EXTERNAL MODULE: ./src/languages/language.ts
var language = __webpack_require__(9985);
// EXTERNAL MODULE: ./src/languages/syntax/text.ts
var syntax_text = __webpack_require__(6572);
;// CONCATENATED MODULE: ./src/languages/javascript/instrumenting.ts





// A function declaration is hoisted, so it works even in a module that a circular import enters
// early.
const runtime = '__killgate()';
/** Where code may be put at the top of a block or a file: directives must stay first. */
function instrumenting_top(block) {
    const first = block.parts.find((part) => !(0,mutating/* isDirective */.qT)(part) && !part.is('hash_bang_line'));
    return first?.start ?? (block.parent ? block.end - 1 : block.end);
}
function beforeExpression(expression, call) {
    return [(0,syntax_text/* insert */.Yr)(expression.start, `(${runtime}.${call},`), (0,syntax_text/* insert */.Yr)(expression.end, ')')];
}
function prologue(root, folder, call) {
    const path = JSON.stringify(`${folder}/killgate-runtime.cjs`);
    // This reaches `require` from CommonJS, from ESM and from inside a bundle alike.
    const load = `globalThis.process.getBuiltinModule('module').createRequire(${path})(${path})`;
    const first = `globalThis.process?.getBuiltinModule?${load}:${language/* pageRuntime */.y}`;
    const code = 'function __killgate(){return ' +
        `globalThis.__killgateRuntime||(${first})}${runtime}${call ? `.${call}` : ''};`;
    const later = root.parts.filter((part, index, parts) => index > 0 && (0,components/* beginsScript */.Aj)(part, parts[index - 1], root));
    return root.parts.length > 0
        ? [instrumenting_top(root), ...later.map(({ start }) => start)].map((at) => (0,syntax_text/* insert */.Yr)(at, `\n${code}`))
        : [];
}
function beforeStatement(statement, call) {
    if (statement.parent?.is('statement_block', 'switch_case', 'switch_default')) {
        return [(0,syntax_text/* insert */.Yr)(statement.start, `${runtime}.${call};`)];
    }
    return [(0,syntax_text/* insert */.Yr)(statement.start, `{${runtime}.${call};`), (0,syntax_text/* insert */.Yr)(statement.end, '}')];
}
function guardLoop(node) {
    const condition = node.is('while_statement', 'do_statement', 'for_statement')
        ? node.child('condition')
        : undefined;
    if (!condition)
        return [];
    if (condition.is('empty_statement'))
        return [(0,syntax_text/* insert */.Yr)(condition.start, `${runtime}.tick(),true`)];
    return [(0,syntax_text/* insert */.Yr)(condition.start + (node.is('for_statement') ? 0 : 1), `${runtime}.tick(),`)];
}
function switchBody({ body, block }, variants, guards, text) {
    const [from, to] = block ? [instrumenting_top(body), body.end - 1] : [body.start, body.end];
    const copy = (variant) => (0,copies/* copyWith */.O)(variant, guards, text, from, to);
    if (block) {
        const cases = variants.map((variant) => `case ${variant.number}:{${copy(variant)}\n}return;`);
        return [(0,syntax_text/* insert */.Yr)(from, `;switch(${runtime}.active){${cases.join('')}}`)];
    }
    if (body.is('expression_statement')) {
        const cases = variants.map((variant) => `if(${runtime}.active===${variant.number}){${copy(variant)}}else `);
        return [(0,syntax_text/* insert */.Yr)(from, cases.join(''))];
    }
    const choices = variants.map((variant) => `${runtime}.active===${variant.number}?(${copy(variant)}):`);
    return [(0,syntax_text/* insert */.Yr)(from, `(${choices.join('')}(`), (0,syntax_text/* insert */.Yr)(to, '))')];
}
const instrumenting = {
    runtime: 'languages/javascript/killgate-runtime.cjs',
    followsSwitch: true,
    prologue,
    beforeStatement,
    onEntry: ({ body, block }, call) => block ? [(0,syntax_text/* insert */.Yr)(instrumenting_top(body), `;${runtime}.${call};`)] : beforeExpression(body, call),
    onBranch: ({ start, end }, whenTrue, whenFalse) => [
        (0,syntax_text/* insert */.Yr)(start, '(('),
        (0,syntax_text/* insert */.Yr)(end, `)?(${runtime}.${whenTrue},true):(${runtime}.${whenFalse},false))`),
    ],
    guardLoop,
    // TypeScript assigns parameter properties at the top of a constructor, and fields after its one
    // call of `super`.
    canSwitch: (_site, { body }) => {
        const callsSuper = body.has((node) => node.is('super') && node.role === 'function');
        const isTyped = body.parent?.parent?.has((node) => node.is('required_parameter', 'public_field_definition'));
        return !(callsSuper && isTyped);
    },
    switchBody,
};

// EXTERNAL MODULE: ./src/languages/javascript/outlining.ts
var outlining = __webpack_require__(4902);
;// CONCATENATED MODULE: ./src/languages/javascript/respellings.ts
const respellings = [
    // <a href="?a=1&b=2">R&D</a>. Elsewhere `|` can stand wherever `&` can.
    [/(?<!&)&(?!&)/g, '|'],
    [/(?<=\bexport\s+)type(?=\s*\*)/g, ' '],
    [/(?<=\bimport\s+)(?:defer(?=\s*\*)|source(?=\s+\w+\s+from\b))/g, ' '],
    [/(?<=\bfrom\s*['"][^'"\n]*['"] *)(?:with|assert)\s*\{[^}]*\}/g, ' '],
    [/\baccessor(?= +#?\w+\s*[=:;!?\n])/g, ' '],
    // interface Box<in out T>
    [/(?<=[<,]\s*)(?:in out|in|out)(?= [A-Z]\w*\s*(?:[,>=]|extends\b))/g, ' '],
    // let orders: import('./shop').Order[]
    [/\bimport\((['"])[^'"\n]*\1\)(?=\.(?!then\b|catch\b))/g, '_'],
];

;// CONCATENATED MODULE: ./src/languages/javascript/watching.ts


const watching = {
    watch: ({ start, end }, call, site) => [
        (0,syntax_text/* insert */.Yr)(start, `${runtime}.${call}(${site},(`),
        (0,syntax_text/* insert */.Yr)(end, '))'),
    ],
};

;// CONCATENATED MODULE: ./src/languages/javascript/javascript.ts









const grammars = {
    '.js': 'javascript',
    '.mjs': 'javascript',
    '.cjs': 'javascript',
    '.jsx': 'javascript',
    '.ts': 'typescript',
    '.mts': 'typescript',
    '.cts': 'typescript',
    '.tsx': 'tsx',
    '.vue': 'typescript',
    '.svelte': 'typescript',
};
/** JavaScript and TypeScript. */
const javascript = {
    grammars,
    scriptsIn: components/* scriptsIn */.Oq,
    respellings: respellings,
    ...mutating/* mutating */.qc,
    ...structure/* structure */.QK,
    ...declaring,
    ...instrumenting,
    ...outlining/* outlining */.ow,
    ...watching,
    ...hiding,
};


/***/ }),

/***/ 518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ typeOnly),
/* harmony export */   nj: () => (/* binding */ isModuleLoad),
/* harmony export */   qT: () => (/* binding */ isDirective),
/* harmony export */   qc: () => (/* binding */ mutating)
/* harmony export */ });
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(323);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2991);
/* harmony import */ var _syntax_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6572);
/* harmony import */ var _components_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3375);
/* harmony import */ var _structure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1906);





const swaps = {
    ..._sites_js__WEBPACK_IMPORTED_MODULE_0__/* .commonSwaps */ .sp,
    NegateConditional: { ..._sites_js__WEBPACK_IMPORTED_MODULE_0__/* .commonSwaps */ .sp.NegateConditional, '===': '!==', '!==': '===' },
    LogicalConnector: { '&&': '||', '||': '&&' },
};
const defaultValues = {
    number: '0',
    boolean: 'false',
    string: "''",
};
const typeOnly = [
    'type_annotation',
    'type_arguments',
    'type_parameters',
    'type_predicate_annotation',
    'asserts_annotation',
    'type_alias_declaration',
    'interface_declaration',
    'ambient_declaration',
    'function_signature',
    'method_signature',
    'abstract_method_signature',
    'implements_clause',
];
function isDirective(node) {
    return node.is('expression_statement') && node.parts[0]?.type === 'string';
}
function isModuleLoad(node) {
    return node.is('call_expression') && /^(require|import)$/.test(node.child('function')?.text ?? '');
}
function sitesAt(node) {
    if (!node.named)
        return [];
    switch (node.type) {
        case 'binary_expression':
            return (0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .swapTokens */ .ae)(node, swaps);
        case 'update_expression':
            return (0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .swapTokens */ .ae)(node, { Increment: { '++': '--', '--': '++' } });
        case 'unary_expression':
            return (0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .swapTokens */ .ae)(node, { RemoveNegation: { '!': ' ' } });
        case 'true':
            return [(0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .replace */ .HC)(node, 'TrueValue', 'false')];
        case 'false':
            return [(0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .replace */ .HC)(node, 'FalseValue', 'true')];
        case 'return_statement':
            return otherResult(node, node.parts[0], (value) => `return ${value};`);
        case 'arrow_function': {
            const body = node.child('body');
            return body.is('statement_block') ? [] : otherResult(body, body, (value) => value);
        }
        case 'expression_statement':
            return removal(node);
        case 'number':
            return node.role === 'key' ? [] : (0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .nextInteger */ ._l)(node);
        case 'string':
        case 'template_string':
            return otherString(node);
        case 'if_statement':
            return (0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .forceCondition */ .hk)(node.child('condition')?.parts[0], 'true', 'false');
        case 'ternary_expression':
            return (0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .forceCondition */ .hk)(node.child('condition'), 'true', 'false');
        case 'arguments':
            return /^Math\.(min|max)$/.test(node.parent?.child('function')?.text ?? '')
                ? []
                : (0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .swapArguments */ .s8)(node, (part) => part.is('identifier', 'member_expression', 'subscript_expression'));
        default:
            return [];
    }
}
function otherResult(node, value, write) {
    const declared = node.ancestor(..._structure_js__WEBPACK_IMPORTED_MODULE_1__/* .functionTypes */ .cO)?.child('return_type')?.parts[0]?.text ?? '';
    const other = Object.hasOwn(defaultValues, declared)
        ? defaultValues[declared]
        : 'null';
    if (!value || value.is('null', 'undefined') || value.text.replaceAll('"', "'") === other)
        return [];
    return [(0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .replace */ .HC)(node, 'ReturnValue', write(other))];
}
function removal(statement) {
    const [outer] = statement.parts;
    const expression = outer?.is('await_expression') ? outer.parts[0] : outer;
    if (expression?.is('call_expression')) {
        const needed = isModuleLoad(expression) || expression.child('function')?.is('super');
        return needed ? [] : [(0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .replace */ .HC)(statement, 'MethodCallRemoval', ';')];
    }
    const assigns = expression?.is('assignment_expression', 'augmented_assignment_expression');
    return assigns && statement.ancestor(..._structure_js__WEBPACK_IMPORTED_MODULE_1__/* .functionTypes */ .cO)
        ? [(0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .replace */ .HC)(statement, 'RemoveAssignment', ';')]
        : [];
}
function otherString(node) {
    // As a key or a name it is no value, and as `arguments` it is a tagged template.
    if (['key', 'name', 'source', 'arguments'].includes(node.role ?? ''))
        return [];
    return [(0,_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .replace */ .HC)(node, 'StringLiteral', node.parts.length === 0 ? "'mutant'" : "''")];
}
/** Such a function is sent as text, and runs where nothing around it exists. */
function isSentToPage(node) {
    const call = node.is(..._structure_js__WEBPACK_IMPORTED_MODULE_1__/* .functionTypes */ .cO) && node.parent?.is('arguments') ? node.parent.parent : undefined;
    const name = call?.child('function')?.child('property')?.text ?? '';
    const evaluatesInPage = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .pattern */ .T) `
    ^(\$+eval|evaluate(Handle|All|OnNewDocument)?
    |execute(Async)?Script|waitForFunction|addInitScript)$`;
    return evaluatesInPage.test(name);
}
function isInert(node) {
    if (node.is(...typeOnly, 'literal_type', 'import_statement', 'enum_declaration', 'decorator'))
        return true;
    if ((0,_components_js__WEBPACK_IMPORTED_MODULE_3__/* .isMacro */ .tb)(node) ||
        isSentToPage(node) ||
        (node.is('expression_statement') && (0,_components_js__WEBPACK_IMPORTED_MODULE_3__/* .isMacro */ .tb)(node.parts[0] ?? node)))
        return true;
    return (isDirective(node) ||
        isModuleLoad(node) ||
        (node.is('string') && node.parent?.type === 'jsx_attribute'));
}
function isNoise(node) {
    const call = node.is('expression_statement') ? node.parts[0] : node;
    const callee = call?.is('call_expression') ? (call.child('function')?.text ?? '') : '';
    return _sites_js__WEBPACK_IMPORTED_MODULE_0__/* .loggingCall */ .Wj.test(callee) || /^(debug|console\.(debug|trace|assert|time\w*))$/.test(callee);
}
const mutating = {
    sitesAt,
    isInert,
    isNoise,
    // A mutant that is a type error would be dropped in plain mode, where fast mode would have run
    // it.
    preamble: (root, path) => {
        const [first] = root.children;
        if (_components_js__WEBPACK_IMPORTED_MODULE_3__/* .componentFile */ .CH.test(path))
            return first ? [(0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_4__/* .insert */ .Yr)(first.start, '// @ts-nocheck\n')] : [];
        const edit = first?.is('hash_bang_line')
            ? (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_4__/* .insert */ .Yr)(first.end, '\n// @ts-nocheck')
            : (0,_syntax_text_js__WEBPACK_IMPORTED_MODULE_4__/* .insert */ .Yr)(0, '// @ts-nocheck\n');
        return /\.[cm]?tsx?$/.test(path) ? [edit] : [];
    },
};


/***/ }),

/***/ 4902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $j: () => (/* binding */ unitsAt),
/* harmony export */   ow: () => (/* binding */ outlining),
/* harmony export */   rC: () => (/* binding */ isPure)
/* harmony export */ });
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8085);
/* harmony import */ var _syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2639);
/* harmony import */ var _mutating_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(518);
/* harmony import */ var _structure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1906);




const stepCall = /^(\w+\.)?(Given|When|Then|defineStep)$/;
const harmlessCall = /^((path\.)?(join|resolve|dirname)|fileURLToPath|Object\.freeze|Map|Set|URL|RegExp)$/;
function spelling(node, print) {
    if (node.is(..._mutating_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOnly */ .HA) || (node.is('import_statement') && node.children[1]?.is('type')))
        return '';
    if (!node.named)
        return undefined;
    switch (node.type) {
        case 'string':
            return JSON.stringify(node.text.slice(1, -1).replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all));
        case 'string_fragment':
            return JSON.stringify(node.text.replaceAll('\r\n', '\n'));
        case 'number':
            return node.text.toLowerCase();
        case 'array':
        case 'array_pattern': {
            // A comma that follows no element leaves a hole.
            const tokens = node.children.filter((child) => !child.isComment);
            const isHole = (token) => token.is(',') && tokens[tokens.indexOf(token) - 1]?.is(',', '[');
            return (0,_syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .printAs */ .e2)(node.type, tokens, (token) => (isHole(token) ? 'hole' : print(token)));
        }
        case 'as_expression':
        case 'satisfies_expression':
        case 'non_null_expression':
            return print(node.parts[0]);
        case 'required_parameter':
        case 'optional_parameter':
            return node.child('pattern')?.is('this')
                ? ''
                : node.parts.map(print).filter(Boolean).join('=');
        case 'identifier':
            return node.role === 'parameter'
                ? (0,_syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .printAs */ .e2)('formal_parameters', [node], ({ text }) => text)
                : undefined;
        case 'empty_statement':
            return node.parent?.is('program', 'statement_block') ? '' : undefined;
        default:
            return undefined;
    }
}
function distinction(node, print) {
    // `(a?.b).c` throws where `a?.b.c` does not, and `readonly` alone makes a parameter a property.
    const chain = node.is('parenthesized_expression') &&
        /^(object|function)$/.test(node.role ?? '') &&
        node.parts[0];
    const endsChain = chain && /^(member|call|subscript)_/.test(chain.type) && chain.has((part) => part.text === '?.');
    const isProperty = node.type.endsWith('_parameter') && node.children[0]?.is('readonly');
    return endsChain || isProperty ? (0,_syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .printAs */ .e2)(node.type, node.children, print) : undefined;
}
function calleeOf(node) {
    return node.is('call_expression', 'new_expression')
        ? (node.child('function') ?? node.child('constructor'))
        : undefined;
}
/**
 * Whether evaluating it does nothing but make a value. The functions inside it are not run by that.
 */
function isPure(node) {
    if (node.is(..._structure_js__WEBPACK_IMPORTED_MODULE_2__/* .functionTypes */ .cO) || (0,_mutating_js__WEBPACK_IMPORTED_MODULE_1__/* .isModuleLoad */ .nj)(node))
        return true;
    const callee = calleeOf(node);
    if (callee && !harmlessCall.test(callee.text))
        return false;
    const acts = /assignment_expression|update_expression|class_static_block|decorator/.test(node.type) ||
        node.is('delete');
    return !acts && node.children.every(isPure);
}
function importUnits(node) {
    const source = node.child('source');
    const bound = node.all((part) => part.is('import_specifier', 'namespace_import') ||
        (part.isName && part.parent?.type === 'import_clause'));
    if (bound.length === 0)
        return [(0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .effect */ .QZ)(node)];
    const name = (part) => (part.parts.at(-1) ?? part).text;
    return bound.map((part) => ({
        kind: 'binding',
        name: name(part),
        node,
        parts: [source, part],
        from: source.text,
    }));
}
/**
 * Naming a getter that has become a method enters no body, nor does asking an instance for what is
 * now static.
 */
function functionUnit(name, node, routine = node) {
    const marks = routine.children.filter((child) => child.is('static', 'get', 'set'));
    const lazy = routine.children.some((child) => child.is('*'));
    return { kind: 'function', name, node, manner: marks.map(({ type }) => type).join(), lazy };
}
function declaratorUnits(node) {
    const target = node.child('name');
    const value = node.child('value');
    if (!isPure(node))
        return [(0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .effect */ .QZ)(node)];
    if (value?.is(..._structure_js__WEBPACK_IMPORTED_MODULE_2__/* .functionTypes */ .cO))
        return [functionUnit(target.text, node, value)];
    const from = value && (0,_mutating_js__WEBPACK_IMPORTED_MODULE_1__/* .isModuleLoad */ .nj)(value) ? { from: value.child('arguments')?.text ?? '' } : {};
    const members = target.is('object_pattern') && value ? target.parts : undefined;
    if (!members)
        return [...target.names()].map((name) => ({ kind: 'binding', name, node, ...from }));
    return members.flatMap((member) => [...member.names()].map((name) => ({ kind: 'binding', name, node, parts: [member, value], ...from })));
}
function classUnits(node) {
    const name = (0,_structure_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(node);
    const members = node.child('body')?.parts ?? [];
    const methods = members.filter((member) => member.is('method_definition') && !member.child('decorator'));
    const parts = [
        ...node.parts.filter((part) => part.role !== 'body'),
        ...members.filter((m) => !methods.includes(m)),
    ];
    // An instance field is made with each instance, and so belongs to whatever mentions the class.
    const pure = parts.every((part) => isPure(part) || (part.is(..._structure_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldTypes */ .s$) && !part.text.startsWith('static')));
    return [
        { kind: pure ? 'binding' : 'effect', name, node, parts },
        ...methods.map((method) => functionUnit(`${name}.${(0,_structure_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(method)}`, method)),
    ];
}
function exportUnits(node, declaration) {
    const keywords = node.children.filter((child) => child.is('export', 'default'));
    return unitsAt(declaration).map((unit) => {
        if (unit.name.includes('.'))
            return unit;
        const parts = [...keywords, ...(unit.parts ?? [unit.node])];
        if (unit.kind !== 'binding')
            return { ...unit, parts, manner: `${keywords.length} ${unit.manner}` };
        // An importer calls a default export what it likes, so its users cannot be found.
        return keywords.length > 1
            ? { ...unit, parts, kind: 'effect' }
            : { ...unit, parts, exposed: !unit.parts };
    });
}
function unitsAt(node) {
    if ((0,_mutating_js__WEBPACK_IMPORTED_MODULE_1__/* .isDirective */ .qT)(node))
        return node.text.includes('use strict') ? [(0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .effect */ .QZ)(node)] : [];
    if (spelling(node, () => '_') === '' || node.is('hash_bang_line'))
        return [];
    const declaration = node.is('export_statement') ? node.child('declaration') : undefined;
    if (declaration)
        return exportUnits(node, declaration);
    if (node.is('import_statement'))
        return importUnits(node);
    if (node.is('lexical_declaration', 'variable_declaration'))
        return node.parts.flatMap(declaratorUnits);
    if (node.is(..._structure_js__WEBPACK_IMPORTED_MODULE_2__/* .functionTypes */ .cO))
        return [functionUnit((0,_structure_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(node), node)];
    if (node.is(..._structure_js__WEBPACK_IMPORTED_MODULE_2__/* .classTypes */ .Mn))
        return classUnits(node);
    const call = node.is('expression_statement') ? node.parts[0] : undefined;
    const list = call && stepCall.test(calleeOf(call)?.text ?? '') ? call.child('arguments') : undefined;
    // A step has no name that other code could call it by.
    return [{ kind: list && isPure(list) ? 'step' : 'effect', name: '', node }];
}
const outlining = {
    spelling,
    distinction,
    unitsOf: (root) => root.parts.flatMap(unitsAt),
    signalsFailure: (node) => node.is('throw_statement'),
    calleeOf,
};


/***/ }),

/***/ 1906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mn: () => (/* binding */ classTypes),
/* harmony export */   QK: () => (/* binding */ structure),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   cO: () => (/* binding */ functionTypes),
/* harmony export */   s$: () => (/* binding */ fieldTypes)
/* harmony export */ });
/* harmony import */ var _components_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3375);

const functionTypes = [
    'function_declaration',
    'generator_function_declaration',
    'function_expression',
    'generator_function',
    'arrow_function',
    'method_definition',
];
const classTypes = ['class', 'class_declaration', 'abstract_class_declaration'];
const fieldTypes = ['field_definition', 'public_field_definition'];
/** What a declarator, a field, a pair or an assignment calls its value. */
function givenName(node) {
    const target = node?.child('name') ?? node?.child('key') ?? node?.child('property') ?? node?.child('left');
    const name = target?.is('member_expression') ? target.child('property') : target;
    return name?.isName ? name.text : '';
}
function nameOf(node) {
    if (node.parent?.is('export_statement'))
        return givenName(node) || 'default';
    return (givenName(node) ||
        (node.role === 'value' || node.role === 'right' ? givenName(node.parent) : ''));
}
function scopeAt(node) {
    if (node.is(...functionTypes)) {
        const body = node.child('body');
        return { kind: 'function', name: nameOf(node), body, block: body.is('statement_block') };
    }
    const value = node.child('value') ?? node.child('right');
    if (!value || value.is(...functionTypes, ...classTypes))
        return undefined;
    const isStatic = node.children.some((child) => child.is('static'));
    const isDefault = node.is('required_parameter', 'optional_parameter') ||
        (node.is('assignment_pattern', 'object_assignment_pattern') &&
            node.ancestor('formal_parameters', 'statement_block')?.is('formal_parameters'));
    // Default arguments and instance fields run on each call or construction, like a small function.
    if (isDefault || (node.is(...fieldTypes) && !isStatic))
        return { kind: 'function', name: '', body: value, block: false };
    const isExport = node.is('assignment_expression') && /^(module\.)?exports\b/.test(node.text);
    if (!(isExport || node.is('variable_declarator', ...fieldTypes)) ||
        node.ancestor(...functionTypes))
        return undefined;
    const name = givenName(node);
    const body = (0,_components_js__WEBPACK_IMPORTED_MODULE_0__/* .isMacro */ .tb)(value) ? undefined : (0,_components_js__WEBPACK_IMPORTED_MODULE_0__/* .withinRune */ .gS)(value);
    // A component's script runs each time that it is shown.
    const kind = node.ancestor('program')?.role === 'component' ? 'function' : 'constant';
    return name && body && !body.is(...functionTypes) ? { kind, name, body, block: false } : undefined;
}
function isStatement(node) {
    // A label must stay next to its loop, and an overload next to its function.
    if (node.parent?.is('labeled_statement') || node.is('statement_block', 'empty_statement'))
        return false;
    if (node.role === 'initializer' || node.role === 'condition')
        return false;
    return (node.named &&
        (node.type.endsWith('_statement') || node.is('lexical_declaration', 'variable_declaration')));
}
const structure = {
    scopeAt,
    namespaceAt: (node) => (node.named && node.is(...classTypes) ? nameOf(node) : undefined),
    isStatement,
    isPublic: (name) => !/^[_#]/.test(name),
};


/***/ }),

/***/ 9985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ pageRuntime)
/* harmony export */ });
/**
 * In instrumented code, this name stands for the run-time code of a page. It differs from worker to
 * worker.
 */
const pageRuntime = '__killgatePageRuntime';


/***/ }),

/***/ 4895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ms: () => (/* binding */ captures),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   qh: () => (/* binding */ indexOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5791);



function indexOf(files) {
    const byName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(files.keys(), (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    const byFolder = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(files.keys(), (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
    const texts = new Map();
    return {
        has: (path) => files.has(path),
        text: (path) => {
            const file = (0,_model_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fileAt */ .Wd)(files, path);
            return file ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(texts, path, () => (0,_model_file_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(file)) : '';
        },
        endingWith: (ending) => byName.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(ending))?.filter((path) => `/${path}`.endsWith(`/${ending}`)) ?? [],
        inFolder: (folder) => byFolder.get(folder) ?? [],
        below: (folder) => [...files.keys()].filter((path) => (0,_model_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, folder)),
    };
}
/** The first group of each match. */
function captures(text, pattern) {
    return Array.from(text.matchAll(pattern), ([, group = '']) => group);
}
/** Two suites of one repository often each have a `helpers`, and each means its own. */
function nearest(paths, to) {
    const folders = to.split('/');
    const shared = (path) => path.split('/').findIndex((part, index) => part !== folders[index]);
    const others = paths.filter((path) => path !== to);
    const most = Math.max(...others.map(shared));
    return others.filter((path) => shared(path) === most);
}


/***/ }),

/***/ 1735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rw: () => (/* binding */ namesDriver),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   yv: () => (/* binding */ pageScripts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(323);
/* harmony import */ var _javascript_javascript_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6783);
// The scripts of a page are source too, whatever language the steps that drive it are in.



const listsPackages = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .patternWith */ .L)('') `
  ^(requirements.*\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile|environment\.py|conftest\.py
  |pom\.xml|.+\.gradle(\.kts)?|libs\.versions\.toml|Gemfile|go\.mod|composer\.json)$`;
const driver = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .patternWith */ .L)('i') `
  \b(selenium|selenide|playwright|splinter|watir|ferrum|cuprite|chromedp|go-rod|panther
  |mink-selenium\w*|chrome-mink-driver|webdriver)`;
const pageFolder = /(^|\/)(static|public|assets|www|webapp|web|javascript|frontend|client|ui)\//;
const foreignFolder = /(^|\/)(vendors?|libs?|third.?party|node_modules|bower_components|dist|build)\//;
const notScript = /\.(min|bundle|config|d|test|spec)\.\w+$/;
const libraryMark = /^\s*\/\*!|@license\b|^\/\/# sourceMappingURL=|^.{1000}/m;
/** The suite's language if the file is in that, or else JavaScript. Undefined for no code. */
function languageOf(path, suite) {
    return [suite, _javascript_javascript_js__WEBPACK_IMPORTED_MODULE_1__/* .javascript */ .Q].find(({ grammars }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path) in grammars);
}
/** For a suite that does not run on Node. */
function namesDriver({ paths, above, read }) {
    const inherited = above.flatMap((folder) => ['pom.xml', 'pyproject.toml', 'go.mod', 'Gemfile'].map((name) => folder + name));
    return [...paths, ...inherited].some((path) => {
        const isList = listsPackages.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) || path.startsWith('requirements/');
        return isList && driver.test(read(path) ?? '');
    });
}
/** The project's own scripts, without the libraries that lie among them. */
function pageScripts({ paths, read }) {
    return paths.filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path) in _javascript_javascript_js__WEBPACK_IMPORTED_MODULE_1__/* .javascript */ .Q.grammars &&
        pageFolder.test(path) &&
        ![foreignFolder, notScript].some((pattern) => pattern.test(path)) &&
        !libraryMark.test(read(path) ?? ''));
}


/***/ }),

/***/ 6531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ encodingOf),
  c: () => (/* binding */ openReader)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/languages/pages.ts
var pages = __webpack_require__(1735);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./src/assets/locate.ts
var locate = __webpack_require__(91);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
;// CONCATENATED MODULE: ./src/languages/syntax/node.ts
/** Half of all nodes are leaves. */
const noChildren = [];
/**
 * A syntax node as plain data, so that nothing after parsing crosses into WebAssembly or must be
 * freed.
 */
class Node {
    source;
    type;
    role;
    named;
    start;
    end;
    parent;
    children = noChildren;
    constructor(source, type, 
    /** Its role in its parent, such as `condition`. */
    role, 
    /** False for keywords and punctuation. */
    named, start, end, parent) {
        this.source = source;
        this.type = type;
        this.role = role;
        this.named = named;
        this.start = start;
        this.end = end;
        this.parent = parent;
    }
    get text() {
        return this.source.slice(this.start, this.end);
    }
    /** The children that are neither punctuation nor comments. */
    get parts() {
        return this.children.filter((child) => child.named && !child.isComment);
    }
    get isComment() {
        return this.type.endsWith('comment');
    }
    /** The text between the start of its line and itself. */
    get lead() {
        return this.source.slice(this.start === 0 ? 0 : this.source.lastIndexOf('\n', this.start - 1) + 1, this.start);
    }
    /** The white space with which its line starts. */
    get indent() {
        return /^[ \t]*/.exec(this.lead)?.[0] ?? '';
    }
    is(...types) {
        return types.includes(this.type);
    }
    child(role) {
        return this.children.find((child) => child.role === role);
    }
    ancestor(...types) {
        return this.parent?.is(...types) ? this.parent : this.parent?.ancestor(...types);
    }
    /** Itself and its descendants that pass the test, in source order. */
    all(test, found = []) {
        if (test(this))
            found.push(this);
        for (const child of this.children)
            child.all(test, found);
        return found;
    }
    /** Whether it or any of its descendants passes the test. */
    has(test) {
        return test(this) || this.children.some((child) => child.has(test));
    }
    /** The names that it mentions. */
    names() {
        return new Set(this.all((node) => node.isName).map((node) => node.text));
    }
    get isName() {
        return (this.children.length === 0 &&
            (this.type.includes('identifier') || this.is('constant', 'name')));
    }
}

;// CONCATENATED MODULE: ./src/languages/syntax/parse.ts






let library;
const grammars = new Map();
async function loadLibrary() {
    // Bundled, the library loses track of its WebAssembly, so it ships as a file and is imported by
    // path.
    const url = (0,external_node_url_.pathToFileURL)((0,locate/* packageFile */.n)('web-tree-sitter/web-tree-sitter.js')).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init().catch(blameLimit);
    return loaded;
}
/** WebAssembly reserves some 10 GB of addresses, of which it uses few. */
function blameLimit(error) {
    const { userLimits } = process.report.getReport();
    const [, limit] = Object.entries(userLimits ?? {}).find(([name]) => name.startsWith('virtual_memory')) ?? [];
    if (typeof limit?.soft !== 'number')
        throw error;
    throw new problem/* Problem */.A('environment', `The limit on virtual memory, \`ulimit -v ${limit.soft / 1024}\`, ` +
        "is too low for Killgate's parser.", 'Lift it with `ulimit -v unlimited`. The `memory` setting limits what tests may use.');
}
function loadGrammar(name) {
    return (0,collections/* remember */.kY)(grammars, name, async () => {
        library ??= loadLibrary();
        const { Parser, Language } = await library;
        const language = await Language.load((0,locate/* packageFile */.n)(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`));
        const parser = new Parser().setLanguage(language);
        const named = language.types.map((_, id) => language.nodeTypeIsNamed(id));
        const withTree = (text, use) => {
            // Go's grammar wants a line break after a last declaration.
            const tree = parser.parse(text.endsWith('\n') ? text : `${text}\n`);
            try {
                return use(tree);
            }
            finally {
                tree.delete();
            }
        };
        return {
            parse: (text, standIn = text) => withTree(standIn, (tree) => {
                const { root, tooDeepAt } = copy(tree, text, language, named);
                return tooDeepAt
                    ? {
                        root,
                        errorLine: tooDeepAt,
                        errorCause: `it is nested more than ${limits/* limits */.F.depth} deep`,
                    }
                    : {
                        root,
                        errorLine: errorLine(tree),
                        errorCause: "Killgate's grammar does not know its syntax",
                    };
            }),
            errorsIn: (text) => withTree(text, (tree) => errorsUnder(tree.rootNode)),
        };
    });
}
function errorsUnder(node) {
    if (!node.hasError && !node.isError)
        return [];
    const inner = node.children.flatMap(errorsUnder);
    return inner.length > 0 && !node.isError
        ? inner
        : [...inner, { start: node.startIndex, end: node.endIndex }];
}
function errorLine(tree) {
    let node = tree.rootNode;
    if (!node.hasError)
        return undefined;
    for (let next = node; next; next = node.children.find((child) => child.hasError))
        node = next;
    return node.startPosition.row + 1;
}
/** Each question to the cursor crosses into WebAssembly, so it is asked as few as can be. */
function copy(tree, text, language, named) {
    const cursor = tree.walk();
    const { types, fields } = language;
    /** Where the latest node ended for the grammar. */
    let lastEnd = 0;
    let tooDeepAt;
    const read = (parent, depth) => {
        const id = cursor.nodeTypeId;
        const role = fields[cursor.currentFieldId] ?? undefined;
        const end = Math.min(cursor.endIndex, text.length);
        const node = new Node(text, types[id] ?? 'ERROR', role, named[id] ?? cursor.nodeIsNamed, cursor.startIndex, end, parent);
        if (depth > limits/* limits */.F.depth)
            tooDeepAt ??= cursor.startPosition.row + 1;
        else if (cursor.gotoFirstChild()) {
            const children = [];
            do
                children.push(read(node, depth + 1));
            while (cursor.gotoNextSibling());
            // An array that has grown keeps room for 17, and its copy does not.
            node.children = children.slice();
            cursor.gotoParent();
            // Without a semicolon, a statement takes in the comment that follows it.
            if (parent && lastEnd === end)
                node.end = node.children.findLast((child) => !child.isComment)?.end ?? end;
        }
        lastEnd = end;
        return node;
    };
    const root = read(undefined, 0);
    cursor.delete();
    return { root, tooDeepAt };
}

;// CONCATENATED MODULE: ./src/languages/syntax/stand-in.ts

/**
 * What may take the place of a statement, a member or an item in some language. The name grows to
 * fill the room.
 */
const fillers = ['_', '_;', '_()', '_();', '_,', 'int _;', 'var _ int', 'const _=1;', ' '];
/** Bounds the time spent on a file that is no valid code at all. */
const mostParses = 400;
const mostCharacters = 20_000_000;
function standInFor(real, grammar, respellings) {
    let text = respellings.reduce((code, [pattern, fill]) => code.replace(pattern, (all) => fill.repeat(all.length)), real);
    let errors = grammar.errorsIn(text);
    let gaps = [];
    let parsesLeft = Math.min(mostParses, mostCharacters / real.length);
    const closeGap = () => {
        for (const gap of piecesAround(errors, real)) {
            for (const filled of fillers.flatMap((filler) => withFiller(text, gap, filler) ?? [])) {
                if (--parsesLeft < 0)
                    return false;
                const left = grammar.errorsIn(filled);
                if (left.some((error) => touches(error, gap)) || sizeOf(left) >= sizeOf(errors))
                    continue;
                [text, errors, gaps] = [
                    filled,
                    left,
                    [...gaps.filter((other) => !touches(other, gap)), gap],
                ];
                return true;
            }
        }
        return false;
    };
    while (errors.length > 0)
        if (!closeGap())
            return undefined;
    return { text, gaps: (0,collections/* sortBy */.Ul)(gaps, ({ start }) => start) };
}
const touches = (a, b) => a.start <= b.end && b.start <= a.end;
const sizeOf = (errors) => (0,collections/* sum */.cz)(errors.map(({ start, end }) => end - start + 1));
function withFiller(text, { start, end }, filler) {
    const room = end - start - filler.length + 1;
    if (room < 1)
        return undefined;
    const filling = filler.replace(/_|^ $/, (one) => (one === '_' ? 'x' : ' ').repeat(room));
    return text.slice(0, start) + filling + text.slice(end);
}
/**
 * The tree around an error cannot be trusted, so the statements that may hold the first one are
 * told by indentation.
 */
function piecesAround([first], text) {
    const lines = Array.from(text.matchAll(/^([ \t]*)(\S(?:.*\S)?)/gm), ({ 1: lead = '', 2: code = '', index }) => {
        const start = index + lead.length;
        return { start, end: start + code.length, indent: lead.length, text: code };
    });
    const lineAt = (offset = 0) => lines.findLastIndex(({ start }) => start <= offset);
    const pieces = new Map();
    for (const offset of [first?.start, first?.end]) {
        for (let index = lineAt(offset); index >= 0; index = parentOf(index, lines)) {
            const piece = pieceFrom(index, lines);
            pieces.set(`${piece.start}`, piece);
        }
    }
    return (0,collections/* sortBy */.Ul)(pieces.values(), ({ start, end }) => end - start);
}
const continues = /^([)\]{}]|(end|else|elif|elsif|except|finally|rescue|ensure|when)\b)/;
function parentOf(index, lines) {
    const { indent, text } = lines[index];
    const deepest = continues.test(text) ? indent : indent - 1;
    return lines.slice(0, index).findLastIndex((line) => line.indent <= deepest);
}
/** A line, with its decorators, what is indented below it and what closes that. */
function pieceFrom(index, lines) {
    const { indent } = lines[index];
    const belongs = (line) => line && (line.indent > indent || (line.indent === indent && continues.test(line.text)));
    let [first, last] = [index, index];
    while (lines[first - 1]?.text.startsWith('@') && lines[first - 1]?.indent === indent)
        first--;
    while (belongs(lines[last + 1]))
        last++;
    return { start: lines[first].start, end: lines[last].end };
}

;// CONCATENATED MODULE: ./src/languages/read.ts







/** Loads the grammars that the paths need. A file that several trees share is parsed once. */
async function openReader(suite, paths) {
    const kinds = new Map();
    for (const [extension, path] of new Map(Array.from(paths, (one) => [(0,external_node_path_.extname)(one), one]))) {
        const language = (0,pages/* languageOf */.eX)(path, suite);
        const name = language?.grammars[extension];
        if (name)
            kinds.set(extension, { language, grammar: await loadGrammar(name) });
    }
    const parsed = new WeakMap();
    return (path, file) => {
        const kind = kinds.get((0,external_node_path_.extname)(path));
        if (!kind || !file || file.kind === 'link')
            return undefined;
        return (0,collections/* remember */.kY)(parsed, file, () => codeOf(path, file, kind.grammar, kind.language));
    };
}
function codeOf(path, file, grammar, language) {
    const { respellings = [], isInert } = language;
    const text = encodingOf(file) === 'utf8' ? (0,model_file/* textOf */.b6)(file) : file.content.toString('latin1');
    const { standIn: scripts = text, markup } = language.scriptsIn?.(path, text) ?? {};
    const code = { path, file, text, grammar, language, markup, ...grammar.parse(text, scripts) };
    if (markup !== undefined)
        Object.assign(code.root, { role: 'component' });
    const misread = misreading(text);
    if (misread)
        return { ...code, ...misread };
    if (!code.errorLine)
        return code;
    const standIn = standInFor(scripts, grammar, respellings);
    const second = standIn && grammar.parse(text, standIn.text);
    if (!second || second.errorLine)
        return code;
    const root = Object.assign(second.root, { role: code.root.role });
    // No mutant is lost in a type.
    const isHarmless = ({ start, end }) => root.has((node) => node.named && node.start < start && end < node.end && isInert(node));
    return { ...code, root, gaps: standIn.gaps.filter((gap) => !isHarmless(gap)) };
}
/**
 * Latin-1 gives each byte a character, so a file in any encoding that extends ASCII is written back
 * as it was.
 */
function encodingOf({ content }) {
    return (0,external_node_buffer_.isUtf8)(content) ? 'utf8' : 'latin1';
}
/** What the grammar would read without complaint, and otherwise than the interpreter does. */
function misreading(text) {
    if (/^(\xFF\xFE|\xFE\xFF)/.test(text))
        return { errorLine: 1, errorCause: 'it is saved as UTF-16' };
    const loneReturn = text.search(/\r(?!\n)/);
    if (loneReturn < 0)
        return undefined;
    return {
        errorLine: text.slice(0, loneReturn).split('\n').length,
        errorCause: 'a line ends with a lone CR',
    };
}


/***/ }),

/***/ 9413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   DZ: () => (/* binding */ isVariable),
/* harmony export */   Kg: () => (/* binding */ isString),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   Zo: () => (/* binding */ isOperator),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   gN: () => (/* binding */ operatorOf),
/* harmony export */   hK: () => (/* binding */ assignmentAt),
/* harmony export */   kZ: () => (/* binding */ isNull),
/* harmony export */   mC: () => (/* binding */ parametersOf),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   nw: () => (/* binding */ isIndex),
/* harmony export */   p$: () => (/* binding */ lastNameOf),
/* harmony export */   rI: () => (/* binding */ conditionOf),
/* harmony export */   rO: () => (/* binding */ isInnerLink)
/* harmony export */ });
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(323);
// Shapes of code that the grammars of all our languages share, under a few different names.

const callTypes = [
    'call',
    'call_expression',
    'method_invocation',
    'function_call_expression',
    'member_call_expression',
    'nullsafe_member_call_expression',
    'scoped_call_expression',
];
const memberTypes = [
    'attribute',
    'member_expression',
    'field_access',
    'selector_expression',
    'member_access_expression',
];
const indexTypes = [
    'subscript',
    'subscript_expression',
    'array_access',
    'index_expression',
    'element_reference',
];
const operatorNode = /^(comparison|boolean|not|binary|unary)_operator$/;
const operatorTypes = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .pattern */ .T) `
  ${operatorNode}|^(binary|unary|unary_op|ternary|conditional|instanceof)(_expression)?$`;
const assignmentTypes = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .pattern */ .T) `
  ^(augmented_|operator_)?assignment(_expression|_statement)?$
  |^(variable_declarator|short_var_declaration|var_spec|named_expression)$`;
const loopTypes = [
    'for_statement',
    'for_in_statement',
    'for_in_clause',
    'enhanced_for_statement',
    'range_clause',
];
const ifTypes = [
    'if_statement',
    'elif_clause',
    'else_if_clause',
    'if',
    'elsif',
    'unless',
    'if_modifier',
    'unless_modifier',
];
function isCall(node) {
    return node.named && node.is(...callTypes);
}
function isIndex(node) {
    return node.is(...indexTypes);
}
function isOperator(node) {
    return node.named && operatorTypes.test(node.type);
}
function operatorOf(node) {
    return node.children.flatMap((child) => (child.named ? [] : [child.text])).join(' ');
}
function isString(node) {
    return node.named && /string|heredoc|text_block/.test(node.type);
}
function isNull(node) {
    return /^(None|null|nil|undefined)$/.test(node.text);
}
function argumentsOf(call) {
    const list = call.child('arguments');
    if (!list || list.is('generator_expression', 'template_string'))
        return list ? [list] : [];
    return list.parts.map((part) => part.is('keyword_argument', 'argument') ? part.parts.at(-1) : part);
}
/**
 * What a call, a member or an index is applied to: the `a.b` of `a.b.c()`, `a.b.c` and `a.b[0]`.
 */
function receiverOf(node) {
    if (node.is(...memberTypes, ...indexTypes))
        return node.parts[0];
    if (!isCall(node))
        return undefined;
    const callee = node.child('function');
    if (callee)
        return callee.is(...memberTypes) ? callee.parts[0] : callee.isName ? undefined : callee;
    return node.child('receiver') ?? node.child('object') ?? node.child('scope');
}
/** The `c` of `a.b.c()`, `a.b.c` and `c`. */
function lastNameOf(node) {
    const named = isCall(node)
        ? (node.child('method') ?? node.child('name') ?? node.child('function'))
        : node;
    const name = named?.is(...memberTypes) ? named.parts.at(-1) : named;
    return name?.isName ? name.text : '';
}
/** The links of `a.b().c` from the inside out: `a`, `a.b()` and `a.b().c`. */
function chainOf(node) {
    const receiver = receiverOf(node);
    return receiver ? [...chainOf(receiver), node] : [node];
}
/** Whether the node is a link that another goes on from. */
function isInnerLink(node) {
    const { parent } = node;
    return parent !== undefined && (receiverOf(parent) === node || node.role === 'function');
}
/**
 * Whether the node names a variable, rather than a member, a function that is called, or a keyword
 * argument.
 */
function isVariable(node) {
    if (node.is('variable_name', 'instance_variable', 'this') ||
        node.type.startsWith('shorthand_property'))
        return true;
    // Ruby's `f(fee:)` passes the variable of that name.
    if (node.is('hash_key_symbol'))
        return node.parent?.parts.length === 1;
    if (!node.is('identifier') ||
        ['attribute', 'field', 'method', 'function'].includes(node.role ?? ''))
        return false;
    return !(node.role === 'name' && node.parent?.is('keyword_argument', 'method_invocation'));
}
function assignmentAt(node) {
    const [first, second] = node.parts;
    if (node.is('foreach_statement') && first && second)
        return { target: second, value: first, loops: true };
    if (node.is('as_pattern') && first && second)
        return { target: second, value: first, loops: false };
    const loops = node.is(...loopTypes);
    if (!loops && !assignmentTypes.test(node.type))
        return undefined;
    const [target, value] = [
        node.child('left') ?? node.child('name'),
        node.child('right') ?? node.child('value'),
    ];
    return target && value && { target, value, loops };
}
/** The variables that an assignment gives a value. `a.b = 1` gives none. */
function variablesIn(target) {
    if (isVariable(target))
        return [target];
    return receiverOf(target)
        ? []
        : target.parts.filter(({ role }) => role !== 'type').flatMap(variablesIn);
}
function conditionOf(node) {
    return node.named && node.is(...ifTypes) ? node.child('condition') : undefined;
}
/** The names of a function's parameters, each with the text that declares it. */
function parametersOf(routine) {
    const only = routine.child('parameter') ?? routine.child('parameters');
    const declared = only?.isName
        ? [only]
        : (only?.parts ?? []).filter(({ type }) => !type.endsWith('_separator'));
    return declared.flatMap((parameter) => {
        const named = parameter.children.filter(({ role }) => role === 'name' || role === 'pattern' || role === 'left');
        // Go declares several at once, as in `a, b int`.
        return (named.length > 0 ? named : [parameter]).map((node) => ({
            names: variablesIn(node).map(({ text }) => text),
            text: parameter.text,
        }));
    });
}


/***/ }),

/***/ 2991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ removeItem),
/* harmony export */   HC: () => (/* binding */ replace),
/* harmony export */   SW: () => (/* binding */ sitesWithin),
/* harmony export */   TH: () => (/* binding */ documentation),
/* harmony export */   Wj: () => (/* binding */ loggingCall),
/* harmony export */   _l: () => (/* binding */ nextInteger),
/* harmony export */   ae: () => (/* binding */ swapTokens),
/* harmony export */   c$: () => (/* binding */ isLiteral),
/* harmony export */   hk: () => (/* binding */ forceCondition),
/* harmony export */   s8: () => (/* binding */ swapArguments),
/* harmony export */   sp: () => (/* binding */ commonSwaps)
/* harmony export */ });
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(323);

/** The operator tokens that most languages spell alike. */
const commonSwaps = {
    ConditionalBoundary: { '<': '<=', '<=': '<', '>': '>=', '>=': '>' },
    NegateConditional: { '==': '!=', '!=': '==', '<': '>=', '>=': '<', '>': '<=', '<=': '>' },
    ArithmeticOperator: { '+': '-', '-': '+', '*': '/', '/': '*', '%': '*' },
};
function replace(node, operator, replacement) {
    return { operator, node, start: node.start, end: node.end, replacement };
}
/** One site for each of the node's operator tokens that a table knows. */
function swapTokens(node, swaps) {
    return node.children.flatMap((token) => Object.entries(swaps).flatMap(([operator, table]) => {
        const replacement = token.named ? undefined : table[token.type];
        return replacement ? [replace(token, operator, replacement)] : [];
    }));
}
function forceCondition(condition, truth, falsehood) {
    if (!condition || condition.text === truth || condition.text === falsehood)
        return [];
    const acts = condition.has(({ type }) => /call|new_|assignment|update|named_expression|await|yield|delete/.test(type));
    return [true, false].map((value) => ({
        ...replace(condition, 'ForceCondition', value ? truth : falsehood),
        ...(acts ? {} : { forces: value }),
    }));
}
function nextInteger(literal) {
    const digits = literal.text.replaceAll('_', '');
    if (!/^(0|[1-9]\d*|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(digits))
        return [];
    return [replace(literal, 'ConstantReplacement', String(BigInt(digits) + 1n))];
}
/**
 * Only variables are swapped: their values come from the fixture, which is what the operator tests.
 */
function swapArguments(list, isVariable) {
    const parts = list.parts;
    return parts.flatMap((left, index) => {
        const right = parts[index + 1];
        if (!right || !isVariable(left) || !isVariable(right) || left.text === right.text)
            return [];
        const between = list.text.slice(left.end - list.start, right.start - list.start);
        const replacement = right.text + between + left.text;
        return [
            {
                operator: 'SwapArguments',
                node: list,
                start: left.start,
                end: right.end,
                replacement,
            },
        ];
    });
}
function isLiteral({ operator }) {
    return ['StringLiteral', 'ConstantReplacement', 'TrueValue', 'FalseValue'].includes(operator);
}
/** The sites in an inert node, but for those in the parts that are skipped. */
function sitesWithin(node, sitesAt, skips) {
    return node.parts.flatMap((part) => skips(part) ? [] : [...sitesAt(part), ...sitesWithin(part, sitesAt, skips)]);
}
/** Removes an item of a list, with the comma after it. */
function removeItem(item, operator) {
    const next = item.parent?.children.find((other) => other.start >= item.end && !other.isComment);
    return { ...replace(item, operator, ''), end: next?.is(',') ? next.end : item.end };
}
/** Matches the name of an argument that only documents a route or a field. */
const documentation = /^(description|summary|title|examples?|tags|help|help_text|verbose_name|doc|deprecated)$/;
const loggerName = /_*(log|logger|logging|warnings|\w+_logger|\w+Logger)/;
const logLevel = /(trace|debug|info|warn|warning|error|exception|critical|fatal|log)/;
/**
 * Matches the callee of a call that only logs. `print` and `console.log` are a command's real
 * output, so they stay.
 */
const loggingCall = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .patternWith */ .L)('i') `(^|\.)${loggerName}\.${logLevel}$`;


/***/ }),

/***/ 2639:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   cW: () => (/* binding */ shape),
/* harmony export */   e2: () => (/* binding */ printAs)
/* harmony export */ });
const layout = new Set(['(', ')', ',', ';']);
/**
 * A text that is equal for code that differs only in formatting, comments and redundant
 * parentheses.
 */
function fingerprint(root, spelling) {
    const print = (node) => {
        if (node.isComment || (!node.named && layout.has(node.type)))
            return '';
        const own = spelling(node, print);
        if (own !== undefined)
            return own;
        if (node.children.length === 0)
            return node.text;
        if (node.is('parenthesized_expression'))
            return node.parts.map(print).join(' ');
        return printAs(node.type, node.children, print);
    };
    return print(root);
}
function printAs(type, children, print) {
    return `(${type} ${children.map(print).filter(Boolean).join(' ')})`;
}
/** As `fingerprint`, and equal too for code that differs only in names, strings and numbers. */
function shape(root, spelling) {
    return fingerprint(root, (node, print) => {
        const own = spelling(node, print);
        const isValue = node.named && (node.children.length === 0 || node.type.includes('string'));
        return isValue && own !== '' ? '_' : own;
    });
}


/***/ }),

/***/ 6572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YH: () => (/* binding */ positionsIn),
/* harmony export */   Yr: () => (/* binding */ insert),
/* harmony export */   ct: () => (/* binding */ applyEdits)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

/**
 * Edits must not overlap. Insertions at one offset keep their order, and come before a replacement
 * there.
 */
function applyEdits(text, edits, from = 0, to = text.length) {
    let result = '';
    let done = from;
    const ordered = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(edits, (edit) => edit.start, (edit) => edit.end);
    for (const edit of ordered) {
        result += text.slice(done, edit.start) + edit.replacement;
        done = edit.end;
    }
    return result + text.slice(done, to);
}
function insert(offset, replacement) {
    return { start: offset, end: offset, replacement };
}
/** Turns offsets into 1-based positions. */
function positionsIn(text) {
    const starts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
    return (offset) => {
        let low = 0;
        let high = starts.length - 1;
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if (starts[middle] <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return { line: low + 1, column: offset - starts[low] + 1 };
    };
}


/***/ }),

/***/ 817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ limits),
/* harmony export */   i: () => (/* binding */ megabytes)
/* harmony export */ });
/** Far above real use, and below what would exhaust the host's memory or stack. */
const limits = {
    anyFileBytes: 1_000_000_000,
    codeFileBytes: 5_000_000,
    sourceBytes: 50_000_000,
    mutants: 200_000,
    rows: 100_000,
    /** Of a syntax tree. */
    depth: 1000,
};
function megabytes(bytes) {
    return `${Math.ceil(bytes / 100_000) / 10} MB`;
}


/***/ }),

/***/ 9697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z1: () => (/* binding */ standsForFolder),
/* harmony export */   cD: () => (/* binding */ moduleOf),
/* harmony export */   h$: () => (/* binding */ importsActDifferently)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

function moduleOf(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(/\..*/, '');
}
/** Whether the file is what an import of its folder loads. */
function standsForFolder(module) {
    return module === 'index' || module === '__init__';
}
/**
 * The test files that an import may load. Names are matched, not resolved, so there may be too
 * many.
 */
function filesBehind(from, code) {
    const words = new Set(from.split(/[^\w-]+/));
    return code.paths.filter((path) => {
        const [module, folder] = [moduleOf(path), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))];
        // In Go an import loads every file of a folder.
        return standsForFolder(module)
            ? words.has(folder)
            : words.has(module) || from.endsWith(`/${folder}`);
    });
}
/** Whether a file's imports now load other test code that acts as it loads, or in another order. */
function importsActDifferently(path, sides, isLoadedAnyway) {
    const differ = (describe) => describe(sides[0].units(path)).join() !== describe(sides[1].units(path)).join();
    const own = ({ kind, print }) => (kind === 'effect' ? [print] : []);
    // Most changes leave the imports alone, and then no other file need be parsed.
    if (!differ((units) => units.flatMap((unit) => unit.from ?? own(unit))))
        return false;
    return differ((units) => {
        const loaded = new Set([path]);
        const load = ({ from }) => (from ? sides.flatMap((code) => filesBehind(from, code)) : []).flatMap((file) => {
            if (loaded.has(file) || isLoadedAnyway(file))
                return [];
            loaded.add(file);
            // A change within that file is judged there, so here both sides see all that it holds on
            // either.
            const inside = sides.flatMap((code) => code.units(file));
            return [
                ...inside.flatMap(load),
                ...(inside.some(({ kind }) => kind === 'effect') ? [file] : []),
            ];
        });
        return units.flatMap((unit) => [...load(unit), ...own(unit)]);
    });
}


/***/ }),

/***/ 4240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ compareTests),
  $V: () => (/* binding */ isData),
  Wi: () => (/* binding */ needsTracing)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/project/changes/gherkin.ts
var gherkin = __webpack_require__(8153);
// EXTERNAL MODULE: ./src/project/changes/imports.ts
var imports = __webpack_require__(9697);
;// CONCATENATED MODULE: ./src/project/changes/unit-change.ts
/**
 * Of two functions with one name the later wins, so each unit is told apart by how many namesakes
 * follow it.
 */
function byKey(units) {
    const later = (unit, index) => units
        .slice(index + 1)
        .filter((other) => (isNamed(unit) ? other.name === unit.name : other.print === unit.print));
    let effects = 0;
    return new Map(units.map((unit, index) => [
        `${unit.print} ${later(unit, index).length}`,
        { unit, effectsBefore: unit.kind === 'effect' ? effects++ : effects },
    ]));
}
function isNamed({ kind }) {
    return kind === 'function' || kind === 'binding';
}
function compareUnits(before, after) {
    const [old, now] = [byKey(before), byKey(after)];
    const only = (some, others) => [...some].flatMap(([key, { unit }]) => (others.has(key) ? [] : [unit]));
    const differ = (kind) => {
        const prints = (units) => units.flatMap((unit) => (unit.kind === kind ? [unit.print] : []));
        return prints(before).join() !== prints(after).join();
    };
    const crossed = [...old].flatMap(([key, { unit, effectsBefore }]) => now.has(key) && now.get(key)?.effectsBefore !== effectsBefore ? [unit] : []);
    const effectsChanged = differ('effect') || crossed.some(({ kind }) => kind === 'step');
    return {
        gone: only(old, now),
        come: only(now, old),
        moved: effectsChanged ? [] : crossed,
        effectsChanged,
        stepsReordered: differ('step'),
    };
}

// EXTERNAL MODULE: ./src/project/changes/units.ts
var units = __webpack_require__(1496);
;// CONCATENATED MODULE: ./src/project/changes/users.ts


/** The units that may read a binding. Names are matched, not resolved, so there may be too many. */
function usersOf(binding, code) {
    const name = (0,units/* lastName */.UK)(binding);
    const modules = modulesOffering(binding.path, code);
    const couldSee = ({ path }) => path === binding.path ||
        binding.name !== name ||
        modules.some((module) => (0,imports/* standsForFolder */.Z1)(module) || code.code(path)?.text.includes(module));
    const imported = ({ from, path, name: own }) => own === name && path !== binding.path && modules.some((module) => from?.includes(module));
    const quotes = ({ node }) => node.has((part) => part.type.startsWith('string') && part.text === name);
    return code
        .unitsNear(name)
        .filter((unit) => couldSee(unit) && ((0,units/* mentions */.wy)(unit, name) || imported(unit) || quotes(unit)));
}
/**
 * A value that no test code names is there for the runner, a library or the source, as in a module
 * of settings.
 */
function isReadElsewhere(binding, code) {
    return binding.exposed === true && usersOf(binding, code).length === 0;
}
/**
 * The file's module, and those that may pass its names on without spelling them, as `export * from`
 * does.
 */
function modulesOffering(path, code) {
    const modules = new Set([(0,imports/* moduleOf */.cD)(path)]);
    for (const module of modules) {
        const passesOn = ({ kind, node }) => kind === 'effect' && node.text.includes(module);
        for (const unit of code.unitsNear(module).filter(passesOn))
            modules.add((0,imports/* moduleOf */.cD)(unit.path));
    }
    return [...modules];
}
/**
 * Whether a new unit may hide a name that was in use: its file's, its class's parent's, one that a
 * wildcard brought, or for a new file, that of another with its name.
 */
function shadows(binding, base) {
    const before = base.units(binding.path);
    if (before.some((unit) => (0,units/* mentions */.wy)(unit, (0,units/* lastName */.UK)(binding))))
        return true;
    const inherits = before.some(({ name, kind }) => kind === 'effect' || binding.name.startsWith(`${name}.`));
    const isNewFile = before.length === 0 && binding.from === undefined && binding.name === (0,units/* lastName */.UK)(binding);
    return (inherits || isNewFile) && usersOf(binding, base).length > 0;
}

;// CONCATENATED MODULE: ./src/project/changes/test-change.ts








/** Compares the test files that differ, by syntax. */
function compareTests(paths, sides) {
    const change = { changed: false, everything: [], watches: { base: [], head: [] } };
    for (const path of paths) {
        const [before, after] = [sides.base.files.get(path), sides.head.files.get(path)];
        if (path.endsWith('.feature')) {
            const print = (file) => file && (0,gherkin/* featureFingerprint */.V)((0,model_file/* textOf */.b6)(file));
            change.changed ||= print(before) !== print(after);
        }
        else if (!isData(path) &&
            [sides.base, sides.head].every((side) => side.code(path) || !side.files.has(path))) {
            compareCode(path, sides, change);
        }
        else {
            change.changed = true;
            change.everything.push(`${path} changed`);
        }
    }
    return change;
}
function compareCode(path, sides, change) {
    const { base, head, nestedSteps } = sides;
    const { gone, come, moved, effectsChanged, stepsReordered } = compareUnits(base.units(path), head.units(path));
    const importsChanged = !effectsChanged &&
        (0,imports/* importsActDifferently */.h$)(path, [base, head], (file) => isLoadedAnyway(file, sides));
    if (gone.length + come.length + moved.length === 0 &&
        !effectsChanged &&
        !importsChanged &&
        !stepsReordered)
        return;
    change.changed = true;
    const affectsAll = (file, reason) => {
        if (belongsToSuite(file, head) || belongsToSuite(file, base))
            change.everything.push(reason);
        else
            for (const side of sidesThatLoad(file, sides))
                change.watches[side].push({ path: file, reason });
    };
    if (effectsChanged)
        affectsAll(path, `${path} changed outside its functions`);
    if (importsChanged)
        affectsAll(path, `${path} changed whether it imports a module that acts as it loads`);
    const watch = (side, unit, reason) => {
        const now = side === 'head' ? unit : come.find(isSuccessor(unit));
        const step = now?.kind === 'step' ? `${now.path}:${now.line}` : undefined;
        if (canBeTraced(unit, sides[side]))
            change.watches[side].push({ path: unit.path, unit, reason, step });
        else
            affectsAll(unit.path, `what the step at ${unit.path}:${unit.line} runs may have changed`);
    };
    // A helper that has become a coroutine may never run at head, so only the base's trace can show
    // who relied on it.
    const isSuccessor = (unit) => (other) => other.name === unit.name &&
        other.kind === unit.kind &&
        other.manner === unit.manner &&
        other.lazy === unit.lazy;
    const replaced = gone.filter((unit) => unit.kind !== 'function' || !come.some(isSuccessor(unit)));
    for (const unit of come.filter((unit) => needsTracing(unit, head, nestedSteps))) {
        watch('head', unit, `it runs ${unit.name || 'a step'} (${path}:${unit.line}), which changed`);
    }
    for (const unit of [...replaced, ...moved].filter((unit) => needsTracing(unit, base, nestedSteps))) {
        watch('base', unit, `it ran ${unit.name || 'a step'} in ${path}, which changed or is gone`);
    }
    const seen = new Set();
    const follow = (binding, reason) => {
        for (const user of usersOf(binding, head).filter((user) => !seen.has(user))) {
            seen.add(user);
            if (user.kind === 'effect' || isReadElsewhere(user, head))
                affectsAll(user.path, reason);
            else if (user.kind === 'binding')
                follow(user, reason);
            else
                watch('head', user, `it runs code that uses ${reason.replace(' changed', ', which changed')}`);
        }
    };
    // A new name matters only where it shadows one that was in use. Code that has just begun to use
    // it changed anyway.
    const shadowing = come.filter((unit) => leavesNoTrace(unit, base) && shadows(unit, base));
    // A function that has moved past a wildcard import can also hide a name that used to hide it.
    for (const unit of [...gone.filter(({ kind }) => kind === 'binding'), ...moved, ...shadowing]) {
        follow(unit, `${unit.name} in ${path} changed`);
    }
    const unnamed = come.find((unit) => isReadElsewhere(unit, head)) ??
        gone.find((unit) => isReadElsewhere(unit, base));
    if (unnamed)
        affectsAll(path, `${unnamed.name} in ${path} changed`);
}
/** So is the runner's configuration, whose name is mostly that of a library that steps import. */
function isLoadedAnyway(path, { alwaysLoaded, configIn, head }) {
    const file = head.files.get(path);
    const isConfig = file && configIn(external_node_path_.posix.basename(path), () => (0,model_file/* textOf */.b6)(file)) !== undefined;
    return Boolean(isConfig || alwaysLoaded?.test(path));
}
/**
 * Whether only those who name a new unit can show that it is used. A successor's predecessor is
 * traced instead.
 */
function leavesNoTrace({ kind, lazy, name, path }, base) {
    return (kind === 'binding' || (lazy === true && !base.units(path).some((unit) => unit.name === name)));
}
/**
 * Bindings say who runs a step, unless other code can run it too, or its line could mean another.
 */
function needsTracing(unit, code, nestedSteps) {
    if (unit.kind !== 'step')
        return unit.kind === 'function';
    const isUsed = (name) => name !== '' && code.isNamed(name);
    return ([(0,units/* lastName */.UK)(unit), ...nestedSteps].some(isUsed) ||
        code.unitAt({ file: unit.path, line: unit.line }) !== unit);
}
/**
 * `Then('a', check)` has no body to report that it ran. A function that registers such a step
 * answers for it.
 */
function canBeTraced({ kind, node, path }, { language, units }) {
    const holdsIt = (other) => other.kind === 'function' && other.node.has((part) => part === node);
    return (kind !== 'step' ||
        node.has((part) => language.scopeAt(part)?.kind === 'function') ||
        units(path).some(holdsIt));
}
/**
 * An emptied file has no statement with which to report that it loaded, and one with a new
 * condition may not load.
 */
function sidesThatLoad(path, { base, head }) {
    const conditions = ({ units }) => units(path).flatMap(({ conditional, print }) => (conditional ? print : []));
    if (head.units(path).length === 0)
        return ['base'];
    if (base.units(path).length === 0)
        return ['head'];
    return conditions(base).join() === conditions(head).join() ? ['head'] : ['head', 'base'];
}
/** Code that may be read as text rather than run, so that no trace would show who depends on it. */
function isData(path) {
    return /(^|\/)[^/]*(fixture|snapshot|golden|expected|test_?data|test_?files)[^/]*\//i.test(path);
}
/**
 * Whether the file is the suite's for certain. Others, such as unit tests, count only if a trace
 * shows them loading.
 */
function belongsToSuite(path, code) {
    if (code.units(path).some(({ scanned }) => scanned))
        return true;
    const folder = /^(.*?\/)?features\//.exec(path)?.[0];
    return (isData(path) ||
        [...code.files.keys()].some((other) => folder && other.startsWith(folder) && (0,scenario/* isFeature */.lQ)(other)));
}


/***/ }),

/***/ 1496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   pq: () => (/* binding */ testCodeOf),
/* harmony export */   rS: () => (/* binding */ syntaxOf),
/* harmony export */   wy: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _languages_syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2639);
/* harmony import */ var _languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6572);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6817);




/** What two versions of some code are compared by. */
function syntaxOf(root, { distinction, spelling }) {
    return (0,_languages_syntax_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .Rj)(root, (node, print) => distinction?.(node, print) ?? spelling(node, print));
}
const unitsByCode = new WeakMap();
function unitsOf(code, language) {
    const positionOf = (0,_languages_syntax_text_js__WEBPACK_IMPORTED_MODULE_2__/* .positionsIn */ .YH)(code.text);
    const place = (unit, print) => {
        const [line, endLine] = [positionOf(unit.node.start).line, positionOf(unit.node.end).line];
        return { ...unit, path: code.path, line, endLine, print: (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .t)(unit.kind, unit.name, print) };
    };
    // Nothing can be said of a file that cannot be read, so any change to its bytes is an effect.
    if (code.errorLine || code.markup !== undefined)
        return [place({ kind: 'effect', name: '', node: code.root }, (0,_model_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .hash */ .t)(code.file.content))];
    const printOf = ({ parts, node }) => (parts ?? [node]).map((part) => syntaxOf(part, language)).join(' ');
    return language.unitsOf(code.root).map((unit) => place(unit, printOf(unit)));
}
function testCodeOf(files, roleOf, read, language) {
    const isCode = (path) => Object.keys(language.grammars).some((extension) => path.endsWith(extension));
    const code = (path) => (isCode(path) ? read(path, files.get(path)) : undefined);
    const units = (path) => {
        const parsed = code(path);
        if (parsed && !unitsByCode.has(parsed))
            unitsByCode.set(parsed, unitsOf(parsed, language));
        return (parsed && unitsByCode.get(parsed)) ?? [];
    };
    const paths = [...files.keys()].filter((path) => isCode(path) && roleOf(path) === 'test');
    const near = new Map();
    const named = new Map();
    const unitsNear = (word) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(near, word, () => paths.filter((path) => files.get(path)?.content.includes(word)).flatMap(units));
    return {
        files,
        paths,
        language,
        isTest: (path) => roleOf(path) === 'test',
        code,
        units,
        unitAt: ({ file, line }) => units(file).findLast((unit) => unit.line <= line && line <= unit.endLine),
        unitsNear,
        isNamed: (name) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(named, name, () => unitsNear(name).some((unit) => mentions(unit, name))),
    };
}
/** Whether the unit uses the name, other than as its own. */
function mentions(unit, name) {
    const parts = (unit.parts ?? [unit.node]).filter(({ text }) => text.includes(name));
    const uses = parts.flatMap((part) => part.all((node) => node.isName && node.text === name));
    return uses.length > (lastName(unit) === name ? 1 : 0);
}
/** A method's name without its class. */
function lastName(unit) {
    return unit.name.slice(unit.name.lastIndexOf('.') + 1);
}


/***/ }),

/***/ 2343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ compare),
/* harmony export */   Z: () => (/* binding */ overlaid)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5038);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(489);


/** How `commit` differs from the head, which is the work tree when undefined. */
async function compare({ root }, commit, head, headFiles) {
    const args = [
        'diff',
        '--raw',
        '-z',
        '--no-abbrev',
        '--find-renames',
        '--no-relative',
        '--ignore-submodules=none',
        commit,
        ...(head ? [head] : []),
        '--',
    ];
    const fields = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .entries */ .jO)((0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, args));
    const overlay = new Map();
    const renamed = new Map();
    const blobs = [];
    const inSubmodules = new Map();
    const unread = [];
    for (const path of head ? [] : await (0,_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .untracked */ .O8)(root, []))
        if (headFiles.has(path))
            overlay.set(path, null);
    while (fields.length > 0) {
        const [mode = '', modeNow, id = '', , status = ''] = fields.shift()
            .slice(1)
            .split(' ');
        const path = fields.shift();
        const now = status.startsWith('R') ? fields.shift() : path;
        if (now !== path)
            renamed.set(path, now);
        if (headFiles.has(now))
            overlay.set(now, null);
        blobs.push({ mode, id, path });
        const before = mode === _trees_js__WEBPACK_IMPORTED_MODULE_1__/* .submoduleMode */ .wS ? await (0,_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .readSubmodule */ .Xb)(root, now, id) : new Map();
        if (!before)
            unread.push(now);
        else if (modeNow === _trees_js__WEBPACK_IMPORTED_MODULE_1__/* .submoduleMode */ .wS) {
            for (const name of headFiles.keys())
                if (name.startsWith(`${now}/`))
                    overlay.set(name, null);
            for (const [name, file] of before)
                inSubmodules.set(path + name.slice(now.length), file);
        }
    }
    for (const [path, file] of [...(await (0,_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b4)(root, blobs)), ...inSubmodules]) {
        const current = headFiles.get(path);
        if (current?.kind === file.kind && current.content.equals(file.content))
            overlay.delete(path);
        else
            overlay.set(path, file);
    }
    return { overlay, renamed, unread };
}
function overlaid(files, overlay) {
    const result = new Map(files);
    for (const [path, file] of overlay) {
        if (file)
            result.set(path, file);
        else
            result.delete(path);
    }
    return result;
}


/***/ }),

/***/ 5038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   jO: () => (/* binding */ entries),
/* harmony export */   tw: () => (/* binding */ forkPoint)
/* harmony export */ });
/* unused harmony export noBareRepository */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8734);



/**
 * A tracked folder can be laid out as a bare repository, whose configuration names commands for git
 * to run.
 */
const noBareRepository = ['-c', 'safe.bareRepository=explicit'];
function git(cwd, args, input = '') {
    return new Promise((resolve, reject) => {
        const options = { cwd, encoding: 'buffer', maxBuffer: Number.POSITIVE_INFINITY };
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['--no-optional-locks', ...noBareRepository, ...args], options, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            if (error.code === 'ENOENT')
                return reject(new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('environment', 'git was not found.', 'Install git.'));
            reject(new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('environment', `git ${args[0]} failed: ${stderr.toString().trim()}`, 'Mend that, and run again.'));
        });
        child.stdin?.on('error', () => { }).end(input);
    });
}
const line = async (output) => (await output).toString().trimEnd();
const entries = async (output) => (await output).toString().split('\0').slice(0, -1);
async function openRepository(directory) {
    const cwd = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(directory).catch(() => {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `The working directory ${directory} does not exist.`, "Name the suite's folder.");
    });
    const output = await line(git(cwd, ['rev-parse', '--show-toplevel', '--show-prefix'])).catch((error) => {
        if (!error.message.includes('not a git repository'))
            throw error;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `${directory} is not in a git repository.`, 'Run Killgate in a checkout of the project.');
    });
    const [root = '', prefix = ''] = output.split('\n');
    return { root, directory: prefix.replace(/\/$/, '') };
}
function resolveCommit({ root }, revision) {
    return line(git(root, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`])).catch(() => {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Problem */ .A('usage', `The revision "${revision}" is unknown in this repository.`, 'Check its spelling, or fetch it first: a shallow clone may lack it.');
    });
}
/**
 * The commit that the head builds on. A shallow clone shows no common history, and then the base
 * stands as given.
 */
function forkPoint({ root }, base, head) {
    return line(git(root, ['merge-base', base, head ?? 'HEAD'])).catch(() => base);
}


/***/ }),

/***/ 489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y7: () => (/* binding */ missingSubmoduleCommit),
  b4: () => (/* binding */ readBlobs),
  kN: () => (/* binding */ readCommit),
  m: () => (/* binding */ readFromDisk),
  Xb: () => (/* binding */ readSubmodule),
  gJ: () => (/* binding */ readWorkTree),
  wS: () => (/* binding */ submoduleMode),
  O8: () => (/* binding */ untracked)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/project/git/git.ts
var git = __webpack_require__(5038);
// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
;// CONCATENATED MODULE: ./src/project/git/large-files.ts





const pointer = (0,pattern/* pattern */.T) `
  ^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n
  oid sha256:([\da-f]{64})\r?\n
  size (\d+)\s*$`;
const longestPointer = 200;
/**
 * Puts in the content of each file of Git LFS that the clone has fetched. Others stay pointers, as
 * in a checkout.
 */
async function withLargeFiles(root, files) {
    let store;
    for (const [path, { content, kind }] of files) {
        const [, id, size] = (content.length <= longestPointer && pointer.exec(content.toString())) || [];
        if (!id || Number(size) > limits/* limits */.F.anyFileBytes)
            continue;
        store ??= (0,external_node_path_.resolve)(root, (await (0,git/* git */.$Y)(root, ['rev-parse', '--git-common-dir'])).toString().trim(), 'lfs/objects');
        const object = (0,external_node_path_.join)(store, id.slice(0, 2), id.slice(2, 4), id);
        if ((0,external_node_fs_.statSync)(object, { throwIfNoEntry: false })?.size === Number(size))
            files.set(path, { content: (0,external_node_fs_.readFileSync)(object), kind });
    }
    return files;
}

;// CONCATENATED MODULE: ./src/project/git/trees.ts






const kinds = {
    '100644': 'file',
    '100755': 'executable',
    '120000': 'link',
};
const submoduleMode = '160000';
/** Undefined for anything but a file or a link. */
function readFromDisk(path) {
    const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink())
        return { content: (0,external_node_fs_.readlinkSync)(path, 'buffer'), kind: 'link' };
    if (!stats?.isFile())
        return undefined;
    if (stats.size > limits/* limits */.F.anyFileBytes) {
        const cause = `${path} has ${(0,limits/* megabytes */.i)(stats.size)}, ` +
            `and the limit for a file is ${(0,limits/* megabytes */.i)(limits/* limits */.F.anyFileBytes)}.`;
        throw new problem/* Problem */.A('usage', cause, 'Have git ignore it, and let `setup` fetch it if the suite needs it.');
    }
    return { content: (0,external_node_fs_.readFileSync)(path), kind: stats.mode & 0o100 ? 'executable' : 'file' };
}
function readAll(root, paths) {
    return paths.flatMap((path) => {
        const file = readFromDisk((0,external_node_path_.join)(root, path));
        return file ? [[path, file]] : [];
    });
}
function untracked(root, leftOut) {
    return (0,git/* entries */.jO)((0,git/* git */.$Y)(root, [
        'ls-files',
        '-z',
        '--others',
        '--exclude-standard',
        ...leftOut.map((name) => `--exclude=${name}`),
    ]));
}
/** What `git add --all` would see, less untracked folders of the given names. */
async function readWorkTree({ root }, leftOut) {
    const lists = await Promise.all([
        (0,git/* entries */.jO)((0,git/* git */.$Y)(root, ['ls-files', '-z', '--recurse-submodules'])),
        untracked(root, leftOut),
    ]);
    return new Map(readAll(root, lists.flat().sort()));
}
/** A submodule that is checked out is read at the commit that this one names. */
async function readCommit({ root }, commit) {
    const listed = (await (0,git/* entries */.jO)((0,git/* git */.$Y)(root, ['ls-tree', '-r', '-z', commit]))).map((entry) => {
        const [mode = '', , id = ''] = entry.slice(0, entry.indexOf('\t')).split(' ');
        return { mode, id, path: entry.slice(entry.indexOf('\t') + 1) };
    });
    const files = await readBlobs(root, listed);
    for (const { path, id } of listed.filter(({ mode }) => mode === submoduleMode)) {
        const inside = await readSubmodule(root, path, id);
        if (!inside)
            throw missingSubmoduleCommit(path);
        for (const [name, file] of inside)
            files.set(name, file);
    }
    return files;
}
/** Empty if it is not checked out, and undefined if its clone lacks the commit. */
async function readSubmodule(root, path, commit) {
    const submodule = { root: (0,external_node_path_.join)(root, path) };
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(submodule.root, '.git')))
        return new Map();
    if (!(await (0,git/* git */.$Y)(submodule.root, ['cat-file', '-e', commit]).catch(() => undefined)))
        return undefined;
    return new Map([...(await readCommit(submodule, commit))].map(([name, file]) => [`${path}/${name}`, file]));
}
function missingSubmoduleCommit(path) {
    return new problem/* Problem */.A('environment', `The submodule ${path} lacks its commit at one of the revisions, ` +
        'so its files cannot be compared.', 'Run `git fetch` in it. In a workflow, check out with `submodules: true` and `fetch-depth: 0`.');
}
async function readBlobs(root, blobs) {
    const wanted = blobs.filter(({ mode }) => kinds[mode]);
    const output = await (0,git/* git */.$Y)(root, ['cat-file', '--batch'], wanted.map(({ id }) => `${id}\n`).join(''));
    const files = new Map();
    let offset = 0;
    for (const { mode, path } of wanted) {
        const start = output.indexOf('\n', offset) + 1;
        const [, , size] = output.toString('latin1', offset, start - 1).split(' ');
        if (size === undefined) {
            const remedy = 'Make a clone without --filter, or let git reach its remote to fetch the file.';
            throw new problem/* Problem */.A('environment', `This clone lacks the content of ${path} at one of the revisions.`, remedy);
        }
        offset = start + Number(size) + 1;
        files.set(path, {
            content: output.subarray(start, offset - 1),
            kind: kinds[mode],
        });
    }
    return withLargeFiles(root, files);
}


/***/ }),

/***/ 2977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   If: () => (/* binding */ isParameter),
/* harmony export */   Kg: () => (/* binding */ isString),
/* harmony export */   bX: () => (/* binding */ stringAt),
/* harmony export */   cr: () => (/* binding */ mentionAt)
/* harmony export */ });
/* harmony import */ var _languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9413);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);


const access = /\s*(?:[?&!]?\.|::|\??->)\s*\$?(\w+)/y;
const lookup = /\[[^\]]*\](?![.[]|\s*<<)|\.(items|keys|values|format)\(/y;
function mentionAt(node, text, assigned) {
    const isVariable = node.children.length === 0 && node.type.endsWith('_variable');
    if (!node.isName && !isVariable)
        return undefined;
    const before = text.slice(Math.max(0, node.start - 8), node.start);
    access.lastIndex = node.end;
    lookup.lastIndex = node.end;
    return {
        name: node.text,
        member: /((?<!\.)\.|::\$?|->)$/.test(before),
        next: access.exec(text)?.[1],
        called: text[node.end] === '(',
        assigned,
        own: /\b(self\.|this(\.|->))$/.test(before),
        consulted: lookup.test(text),
    };
}
const parameterNames = new WeakMap();
/**
 * Whether the name is that of a parameter of a function around it, and so of nothing that is
 * declared elsewhere.
 */
function isParameter(name, language) {
    for (let routine = name.parent; routine; routine = routine.parent) {
        const list = routine.child('parameters') ?? routine.child('parameter');
        const scope = list && language.scopeAt(routine);
        if (!scope)
            continue;
        const holder = routine;
        const names = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(parameterNames, holder, () => (0,_languages_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC)(holder).flatMap((one) => one.names));
        if (!names.includes(name.text))
            continue;
        // In `limit=limit` only the first is the parameter.
        if (name.start >= scope.body.start ||
            list.all(({ isName, text }) => isName && text === name.text)[0] === name)
            return true;
    }
    return false;
}
function isString(node) {
    return (node.named &&
        /^(\w+_)?string(_literal)?$/.test(node.type) &&
        !node.is('concatenated_string', 'chained_string'));
}
function stringAt(node) {
    return node.text.replace(/^\w*["'`]+|["'`]+$/g, '');
}


/***/ }),

/***/ 8305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ DeferredSource)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/hash.ts
var hash = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/languages/syntax/fingerprint.ts
var fingerprint = __webpack_require__(2639);
// EXTERNAL MODULE: ./src/languages/syntax/text.ts
var syntax_text = __webpack_require__(6572);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(883);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
;// CONCATENATED MODULE: ./src/project/mutants/boundaries.ts

const number = /^-?\d[\d_.]*$/;
/** A number, or a name that its file gives one, once. */
function numberIn({ text }, code) {
    if (number.test(text))
        return text;
    if (!/^\w+$/.test(text))
        return undefined;
    const [only, another] = code.text.matchAll(new RegExp(`\\b${text}\\b(?:: \\w+| \\w+)? *[-+:]?=(?!=) *([^;,\\s)]+)[;\\s]*`, 'g'));
    return !another && /^[A-Z]/.test(text) && number.test(only?.[1] ?? '')
        ? `${only?.[1]} (\`${text}\`)`
        : undefined;
}
/** For a fault that moves the limit of a comparison by the least step. */
function boundaryAt({ operator, node, start }, code) {
    if (operator !== 'ConditionalBoundary')
        return undefined;
    const { parts } = node.parts.length > 1 ? node : node.parent;
    const [left, right] = [
        parts.findLast(({ end }) => end <= start),
        parts.find((part) => part.start > start),
    ];
    if (!left || !right)
        return undefined;
    const [subject, limit] = numberIn(left, code) ? [right, left] : [left, right];
    return {
        subject: (0,wording/* shortened */.vI)(subject.text, 60),
        limit: numberIn(limit, code) ?? `\`${(0,wording/* shortened */.vI)(limit.text, 60)}\``,
    };
}

;// CONCATENATED MODULE: ./src/project/mutants/constants.ts

/** The mutants that code reaches by naming constants, or constants that are made from others. */
function constantsReached(constants) {
    const byName = (0,collections/* groupBy */.$z)(constants, (constant) => constant.name);
    const reached = (names, file, visited) => [...names].flatMap((name) => {
        const named = byName.get(name) ?? [];
        const own = named.filter((constant) => constant.file === file);
        return (own.length > 0 ? own : named).flatMap((constant) => visited.has(constant)
            ? []
            : [...constant.mutants, ...reached(constant.names, constant.file, visited.add(constant))]);
    });
    return (names, file) => reached(names, file, new Set());
}

// EXTERNAL MODULE: ./src/project/mutants/hosts.ts
var hosts = __webpack_require__(8501);
// EXTERNAL MODULE: ./src/model/mutant.ts
var mutant = __webpack_require__(6822);
;// CONCATENATED MODULE: ./src/project/mutants/sets.ts


const firstEight = mutant/* operators */.I.slice(0, 8);
const paperSets = { 'req2test-v1': firstEight, 'req2test-v2': mutant/* operators */.I.slice(0, 11) };
/**
 * Which of a file's sites belong to the operator set. Given the base's text, only its pragmas
 * count.
 */
function inSet(set, code, settled) {
    if (set === 'default')
        return ({ site, noise }) => !noise && site.only !== 'paper';
    const spans = pragmaSpans(code).filter((span) => settled === undefined || isSettled(span, code.text, settled));
    return ({ site, rule }) => !rule &&
        site.only !== 'default' &&
        paperSets[set].includes(site.operator) &&
        !(firstEight.includes(site.operator) &&
            spans.some(([start, end]) => start <= site.start && site.start < end));
}
/** Whether the base has the pragma with all that it covers, and as often. */
function isSettled([start, end], text, settled) {
    const squeezed = (code) => code.replace(/\s+/g, '');
    const countIn = (code) => squeezed(code).split(squeezed(text.slice(start, end))).length;
    return countIn(text) <= countIn(settled);
}
/** A pragma covers its line, and the block that the line opens. */
function pragmaSpans(code) {
    const { paperPragma } = code.language;
    if (!paperPragma?.test(code.text))
        return [];
    const positionOf = (0,syntax_text/* positionsIn */.YH)(code.text);
    return code.root
        .all((node) => node.isComment && paperPragma.test(node.text))
        .map((comment) => {
        const line = positionOf(comment.start).line;
        const opened = code.root.all((node) => node.parent !== undefined && !node.is('block') && positionOf(node.start).line === line);
        return [comment.start - comment.lead.length, Math.max(...opened.map((node) => node.end))];
    });
}

// EXTERNAL MODULE: ./src/project/mutants/survey.ts
var survey = __webpack_require__(9070);
;// CONCATENATED MODULE: ./src/project/mutants/catalogue.ts













const generated = /@generated\b|\bDO NOT EDIT\b/;
/**
 * `renamed` gives a file's path at head, so that a mutant keeps its id when its file moves.
 * `settled` has the base's texts by their paths at head, so that a pragma which a pull request adds
 * hides nothing.
 */
function catalogue(codes, set, renamed = new Map(), settled) {
    const mutants = [];
    const points = new Map();
    const files = new Map();
    const unparsed = new Map();
    const constants = [];
    for (const code of codes) {
        const { language } = code;
        // A shebang or an opening tag is one token, and no code yet.
        const first = code.root.parts.find((part) => part.children.length > 0);
        const heading = code.root.children.filter(({ start }) => start < (first?.start ?? 0));
        if (heading.some((node) => node.isComment && generated.test(node.text)))
            continue;
        if (code.errorLine && !code.gaps) {
            unparsed.set(code.path, { line: code.errorLine, cause: code.errorCause });
            continue;
        }
        const found = (0,survey/* survey */.F)(code.root, language, code.gaps);
        const belongs = inSet(set, code, settled && (settled.get(code.path) ?? ''));
        if (mutants.length + found.sites.filter(belongs).length > limits/* limits */.F.mutants)
            throw tooManyMutants(code.path);
        const positionOf = (0,syntax_text/* positionsIn */.YH)(code.text);
        const [gap] = code.gaps ?? [];
        if (gap)
            unparsed.set(code.path, {
                line: positionOf(gap.start).line,
                cause: code.errorCause,
                gaps: code.gaps?.length,
            });
        const file = { code, stops: new Map(), sites: new Map() };
        files.set(code.path, file);
        const routines = new Map();
        for (const stop of found.stops) {
            const routine = (0,collections/* remember */.kY)(routines, stop.region, () => routineOf(stop.region, code.path, points.size + 1, language));
            points.set(points.size + 1, {
                file: code.path,
                line: positionOf(stop.node.start).line,
                routine,
                mutants: [],
            });
            file.stops.set(stop, points.size);
        }
        const idOf = identifier(renamed.get(code.path) ?? code.path, language);
        for (const placed of (0,collections/* sortBy */.Ul)(found.sites, ({ site }) => site.start)) {
            // Every site draws an id, so that a mutant's is the same in each operator set.
            const id = idOf(placed);
            if (!belongs(placed))
                continue;
            const { site, region, stop } = placed;
            const [from, to] = [positionOf(site.start), positionOf(site.end)];
            const original = code.text.slice(site.start, site.end);
            const mutant = {
                id,
                number: mutants.length + 1,
                name: `${code.path}:${from.line}:${from.column}: ` +
                    `${action(site, original)}${region?.name ? ` in ${region.name}` : ''}`,
                file: code.path,
                ...from,
                endLine: to.line,
                endColumn: to.column,
                start: site.start,
                end: site.end,
                operator: site.operator,
                original,
                replacement: spaced(site, code.text),
                point: stop && file.stops.get(stop),
                differsAt: stop && site.forces !== undefined ? observation/* firstMutantPoint */.AT + mutants.length + 1 : undefined,
                switchable: (0,hosts/* canSwitch */.P)(placed, language),
            };
            const boundary = boundaryAt(site, code);
            if (boundary)
                mutant.boundary = boundary;
            mutants.push(mutant);
            file.sites.set(mutant, placed);
            const point = points.get(mutant.point ?? 0);
            point?.mutants.push(mutant);
            point?.routine.mutants.push(mutant);
        }
        const byRegion = (0,collections/* groupBy */.$z)(file.sites.keys(), (mutant) => file.sites.get(mutant)?.region);
        for (const region of found.regions.filter(({ scope }) => scope.kind === 'constant')) {
            const { name, body } = region.scope;
            constants.push({
                name,
                file: code.path,
                names: body.names(),
                mutants: byRegion.get(region) ?? [],
            });
        }
    }
    const reachedBy = constantsReached(constants);
    for (const { stops, code } of files.values()) {
        for (const [stop, number] of stops)
            points.get(number)?.mutants.push(...reachedBy(stop.names, code.path));
    }
    const texts = new Map(codes.map((code) => [code.path, code.text]));
    return {
        mutants,
        byId: new Map(mutants.map((mutant) => [mutant.id, mutant])),
        points,
        texts,
        unparsed,
        files,
    };
}
function tooManyMutants(path) {
    const limit = (0,wording/* counted */.hS)(limits/* limits */.F.mutants, 'mutant');
    const cause = `With ${path} the source has more than the limit of ${limit}.`;
    return new problem/* Problem */.A('usage', cause, 'Narrow `source` to the code that this suite tests.');
}
function routineOf(region, file, entry, language) {
    const shapeOf = () => (0,fingerprint/* shape */.cW)(region.scope.body, language.spelling);
    return { name: region.name, file, entry, shape: shapeOf, mutants: [] };
}
/**
 * An id is drawn from the syntax of the function around the mutant, and the mutant's rank in there.
 */
function identifier(path, language) {
    const prints = new Map();
    const seen = new Map();
    return ({ site, region, rule }) => {
        const named = region?.scope.name ? region : (region?.outermost ?? region);
        const holder = named?.node ?? topLevel(site.node);
        const print = (0,collections/* remember */.kY)(prints, holder, () => (0,hash/* hash */.t)(path, named?.name ?? '', (0,fingerprint/* fingerprint */.Rj)(holder, language.spelling)));
        // Rules are ranked apart, and by their own text, since a holder's syntax leaves out its
        // annotations.
        const key = `${print} ${site.operator}${rule ? ` ${(0,fingerprint/* fingerprint */.Rj)(rule, () => undefined)}` : ''}`;
        seen.set(key, (seen.get(key) ?? 0) + 1);
        return (0,hash/* hash */.t)(key, String(seen.get(key))).slice(0, 12);
    };
}
function topLevel(node) {
    return node.parent?.parent ? topLevel(node.parent) : node;
}
function action(site, original) {
    const removes = ['MethodCallRemoval', 'RemoveAssignment', 'RemoveNegation'].includes(site.operator);
    const what = (0,wording/* shortened */.vI)(original, 60);
    return removes ? `remove ${what}` : `replace ${what} with ${(0,wording/* shortened */.vI)(site.replacement, 60)}`;
}
/**
 * Keeps a replacement from fusing with its neighbours, as `a+-b` would into `a--b`, or `return!a`
 * into `returna`.
 */
function spaced({ start, end, replacement }, text) {
    const fuses = (left = '', right = '') => /^(\w\w|[-+*/][-+*/]|""|'')$/.test(left + right);
    const core = replacement.trim();
    if (core === '')
        return fuses(text[start - 1], text[end]) ? ' ' : '';
    return ((fuses(text[start - 1], core[0]) ? ' ' : '') + core + (fuses(core.at(-1), text[end]) ? ' ' : ''));
}

;// CONCATENATED MODULE: ./src/project/mutants/pairing.ts

/**
 * Comparing each item with every other is given up beyond this, so that a large change stays quick.
 */
const mostComparisons = 40_000;
/** Pairs items with the same key, in order, where both sides have equally many. */
function pairInOrder(older, later, keyOf) {
    return groupsOf(older, later, keyOf).flatMap(([before, after]) => before.length === after.length
        ? before.map((item, index) => [item, after[index]])
        : []);
}
/** Pairs items whose key no other item has. */
function pairUnique(older, later, keyOf) {
    return groupsOf(older, later, keyOf).flatMap(([before, after]) => before.length === 1 && after.length === 1 ? [[before[0], after[0]]] : []);
}
/**
 * Among items with the same key, pairs those that are more like each other than like any other, and
 * at least `least`.
 */
function pairAlike(older, later, { keyOf, wordsOf, least }) {
    return groupsOf(older, later, keyOf).flatMap(([before, after]) => {
        if (before.length * after.length > mostComparisons)
            return [];
        const laterWords = after.map(wordsOf);
        const scores = before
            .map(wordsOf)
            .map((words) => laterWords.map((other) => likeness(words, other)));
        return scores.flatMap((row, index) => {
            const best = clearBest(row, least);
            const column = scores.map((other) => other[best] ?? 0);
            return clearBest(column, least) === index ? [[before[index], after[best]]] : [];
        });
    });
}
function groupsOf(older, later, keyOf) {
    const laterGroups = (0,collections/* groupBy */.$z)(later, keyOf);
    return [...(0,collections/* groupBy */.$z)(older, keyOf)].flatMap(([key, before]) => {
        const after = key === undefined ? undefined : laterGroups.get(key);
        return after ? [[before, after]] : [];
    });
}
/** The index of the highest score, or -1 if that is too low or shared. */
function clearBest(scores, least) {
    const best = Math.max(...scores);
    return best >= least && scores.indexOf(best) === scores.lastIndexOf(best)
        ? scores.indexOf(best)
        : -1;
}
/** The share of their words that both have, from 0 to 1. */
function likeness(a, b) {
    let shared = 0;
    for (const [word, count] of a)
        shared += Math.min(count, b.get(word) ?? 0);
    return shared && (2 * shared) / ((0,collections/* sum */.cz)([...a.values()]) + (0,collections/* sum */.cz)([...b.values()]));
}

;// CONCATENATED MODULE: ./src/project/mutants/prints.ts

const punctuation = /^[()[\]{},;:.$]?$/;
const tokensByNode = new WeakMap();
function isToken(node) {
    return node.children.length === 0 || node.type.includes('string');
}
function isLiteral(node) {
    return node.named && isToken(node) && !node.isName;
}
/** Its names, literals, keywords and operators. */
function tokensOf(node) {
    return (0,collections/* remember */.kY)(tokensByNode, node, () => {
        if (node.isComment)
            return [];
        if (!isToken(node))
            return node.children.flatMap(tokensOf);
        return punctuation.test(node.text) ? [] : [node.text];
    });
}
function wordsOf(node) {
    const counts = new Map();
    for (const token of tokensOf(node))
        counts.set(token, (counts.get(token) ?? 0) + 1);
    return counts;
}
/**
 * Gives equal numbers to nodes that differ only in layout and in the tokens that `ignores` picks.
 * Unlike a fingerprint, it takes no longer for all the nodes of a tree than for its root.
 */
function printer(ignores) {
    const numbers = new Map();
    const prints = new Map();
    const contentOf = (node) => {
        if (isToken(node))
            return ignores(node) ? '' : node.text;
        return node.children
            .flatMap((child) => (child.named || tokensOf(child).length > 0 ? partOf(child) : []))
            .join();
    };
    const partOf = (child) => (child.isComment ? [] : [print(child)]);
    const print = (node) => (0,collections/* remember */.kY)(prints, node, () => (0,collections/* remember */.kY)(numbers, `${node.type} ${contentOf(node)}`, () => numbers.size));
    return print;
}

;// CONCATENATED MODULE: ./src/project/mutants/alignment.ts



/**
 * Finds the nodes of one function in another: the surest pairs first, and none where two would fit
 * equally well.
 */
class Alignment {
    older;
    later;
    places;
    language;
    exact = printer(() => false);
    apartFromRenames;
    apartFromValues;
    constructor(older, later, places, language) {
        this.older = older;
        this.later = later;
        this.places = places;
        this.language = language;
        const [before, after] = [older.names(), later.names()];
        // A name that both have was not renamed, so `a - b` is not taken for `b - c`.
        const isRenamed = ({ isName, text }) => isName && before.has(text) !== after.has(text);
        this.apartFromRenames = printer(isRenamed);
        this.apartFromValues = printer((token) => isRenamed(token) || isLiteral(token));
    }
    /** For two versions of one function. */
    whole() {
        this.link([[this.older, this.later]]);
    }
    /** For code that went from one function into another. */
    moved() {
        this.linkMoved(this.older, this.later);
    }
    /** For a value that got a name of its own, or lost it. */
    movedLiterals() {
        this.linkLiterals(this.older, this.later);
    }
    link(pairs) {
        for (const [older, later] of pairs) {
            if (this.places.has(older) || this.places.has(later))
                continue;
            this.places.set(older, later).set(later, later);
            const isSame = this.exact(older) === this.exact(later);
            if (isSame)
                this.link(pairInOrder(older.parts, later.parts, () => true));
            else if (older.parts.length > 0)
                this.linkParts(older, later);
        }
    }
    linkParts(older, later) {
        const open = () => [this.unplaced(older.parts), this.unplaced(later.parts)];
        const keepsShape = this.apartFromValues(older) === this.apartFromValues(later);
        // From `f(0, 5)` to `f(5, 7)` both values changed, and neither moved.
        const mayMove = (node) => !keepsShape || tokensOf(node).length > 1;
        for (const print of [this.exact, this.apartFromRenames]) {
            this.link(pairInOrder(...open(), (node) => (mayMove(node) ? print(node) : undefined)));
        }
        if (keepsShape && open()[0].length === 0)
            return;
        // Before anything is guessed from its position, since an inverted condition swaps its branches.
        if (!keepsShape)
            this.linkMoved(older, later);
        this.link(pairAlike(...open(), {
            keyOf: (node) => (mayMove(node) ? node.type : undefined),
            wordsOf: wordsOf,
            least: 0.5,
        }));
        this.link(pairInOrder(...open(), this.byGapAndShape(older, later)));
        this.link(pairUnique(...open(), ({ role, type }) => role && `${role} ${type}`));
        if (this.isSimpleStatement(older))
            this.linkLiterals(older, later);
    }
    /** As in a hunk of a diff, changed code must follow the same neighbour on both sides. */
    byGapAndShape(...parents) {
        const gaps = new Map();
        for (const parent of parents) {
            let gap;
            for (const part of parent.parts) {
                gap = this.places.get(part)?.start ?? gap;
                gaps.set(part, gap);
            }
        }
        return (node) => `${gaps.get(node)} ${this.apartFromValues(node)}`;
    }
    linkMoved(older, later) {
        for (const [print, fewestTokens] of [
            [this.exact, 2],
            [this.apartFromRenames, 3],
        ]) {
            const inside = (root) => this.unplaced(root.all((node) => node.named && tokensOf(node).length >= fewestTokens));
            const pairs = pairUnique(inside(older), inside(later), print);
            this.link((0,collections/* sortBy */.Ul)(pairs, ([node]) => -tokensOf(node).length));
        }
    }
    linkLiterals(older, later) {
        this.link(pairUnique(this.unplaced(older.all(isLiteral)), this.unplaced(later.all(isLiteral)), this.exact));
    }
    isSimpleStatement(node) {
        const isStatement = (one) => one.named && this.language.isStatement(one);
        return isStatement(node) && !node.parts.some((part) => part.has(isStatement));
    }
    unplaced(nodes) {
        return nodes.filter((node) => !this.places.has(node));
    }
}

;// CONCATENATED MODULE: ./src/project/mutants/counterparts.ts





/** Two functions that are shorter than this can be alike by chance. */
const fewestTellingTokens = 10;
/**
 * An id changes with the function around it. This gives each such mutant of `older` the id of the
 * same fault at head, so that the two can be compared. A wrong match would be a false alarm, so a
 * doubtful one is not made.
 */
function withCounterparts(older, head, renamed) {
    for (const language of new Set(Array.from(older.files.values(), ({ code }) => code.language))) {
        const before = holdersOf(older, head, renamed, language);
        shareIds(before, holdersOf(head, older, new Map(), language), language);
    }
    return { ...older, byId: new Map(older.mutants.map((mutant) => [mutant.id, mutant])) };
}
function shareIds(before, after, language) {
    const pairs = pairHolders(before, after);
    const places = placesOf(pairs, before, after, language);
    const newNames = new Map(pairs.map(([from, to]) => [from.shortName, to.shortName]));
    const faultsOf = (holders) => holders.flatMap(({ faults }) => faults);
    for (const [from, to] of pairInOrder(faultsOf(before), faultsOf(after), keyIn(places, language))) {
        const [called = '', calls] = [from, to].map(({ site }) => removedCall(site, language));
        if (called !== calls && newNames.get(called) !== calls)
            continue;
        Object.assign(from.mutant, { id: to.mutant.id, matched: true });
    }
}
function holdersOf(source, other, renamed, language) {
    const holders = new Map();
    for (const mutant of source.mutants.filter(({ id }) => !other.byId.has(id))) {
        const { code, sites } = source.files.get(mutant.file);
        if (code.language !== language)
            continue;
        const { site, region } = sites.get(mutant);
        const named = region?.scope.name ? region : (region?.outermost ?? region);
        // An anonymous function is known by the statement around it, as a route is by its path.
        const node = named?.name ? named.node : counterparts_topLevel(site.node);
        const holder = (0,collections/* remember */.kY)(holders, node, () => ({
            path: renamed.get(mutant.file) ?? mutant.file,
            name: named?.name || declaredBy(node, language),
            shortName: named?.scope.name ?? '',
            node,
            isConstant: named?.scope.kind === 'constant',
            faults: [],
        }));
        holder.faults.push({ mutant, site });
    }
    return [...holders.values()];
}
function counterparts_topLevel(node) {
    return node.parent?.parent ? counterparts_topLevel(node.parent) : node;
}
/**
 * Decorators, defaults and fields lie outside any function's body, and go with the class or
 * function that has them.
 */
function declaredBy(statement, language) {
    const names = [statement, ...statement.parts].map((node) => language.namespaceAt(node) ?? language.scopeAt(node)?.name);
    const name = names.find(Boolean);
    return name ? `around ${name}` : '';
}
/** The two versions of each function, which may have been renamed or moved. */
function pairHolders(before, after) {
    const pairs = [];
    const open = () => {
        const paired = new Set(pairs.flat());
        return [before.filter((one) => !paired.has(one)), after.filter((one) => !paired.has(one))];
    };
    const add = (found) => pairs.push(...found);
    const addAlike = (keyOf, least) => add(pairAlike(...open(), { keyOf, least, wordsOf: ({ node }) => wordsOf(node) }));
    const exact = printer(() => false);
    const apartFromNames = printer((token) => token.isName);
    const apartFromValues = printer((token) => token.isName || isLiteral(token));
    const isTelling = ({ node }) => tokensOf(node).length >= fewestTellingTokens;
    add(pairUnique(...open(), ({ path, name }) => (name ? `${path} ${name}` : undefined)));
    add(pairUnique(...open(), ({ node }) => exact(node)));
    addAlike(({ shortName }) => shortName || undefined, 0.6);
    add(pairUnique(...open(), ({ path, node }) => `${path} ${apartFromNames(node)}`));
    add(pairUnique(...open(), (one) => (isTelling(one) ? apartFromNames(one.node) : undefined)));
    addAlike(({ path }) => path, 0.65);
    add(pairUnique(...open(), (one) => isTelling(one) ? `${one.path} ${apartFromValues(one.node)}` : undefined));
    addAlike((one) => isTelling(one) || undefined, 0.8);
    return pairs;
}
function placesOf(pairs, before, after, language) {
    const places = new Map();
    for (const [from, to] of pairs)
        new Alignment(from.node, to.node, places, language).whole();
    const paired = new Set(pairs.flat());
    const removedHelpersOf = helpersAmong(before.filter((one) => !paired.has(one)));
    const addedHelpersOf = helpersAmong(after.filter((one) => !paired.has(one)));
    const follow = (from, to) => {
        const alignment = new Alignment(from.node, to.node, places, language);
        alignment.moved();
        if (from.isConstant || to.isConstant)
            alignment.movedLiterals();
    };
    for (const [from, to] of pairs) {
        for (const extracted of addedHelpersOf(to))
            follow(from, extracted);
        for (const inlined of removedHelpersOf(from))
            follow(inlined, to);
    }
    return places;
}
/**
 * Finds the holders that a function names, itself or through others of them. A name that several
 * have tells nothing.
 */
function helpersAmong(holders) {
    const byName = (0,collections/* groupBy */.$z)(holders, ({ shortName }) => shortName);
    return (caller) => {
        const found = new Set([caller]);
        for (const { node } of found) {
            for (const name of node.names()) {
                const named = byName.get(name) ?? [];
                const near = named.length > 1 ? named.filter(({ path }) => path === caller.path) : named;
                if (near.length === 1)
                    found.add(near[0]);
            }
        }
        return [...found].slice(1);
    };
}
/** Equal for the same fault on both sides. */
function keyIn(places, language) {
    const numbers = new Map();
    return ({ site }) => {
        const nodes = nodesOf(site).map((node) => places.get(node));
        if (!nodes.every((node) => node !== undefined))
            return undefined;
        const place = nodes.map((node) => (0,collections/* remember */.kY)(numbers, node, () => numbers.size));
        return `${place} ${site.operator} ${kindOf(site, language)}`;
    };
}
/** An operator is placed by its expression, and a swap by the two arguments. */
function nodesOf({ node, start, end }) {
    if (!node.named)
        return [node.parent];
    const isWhole = start === node.start && end === node.end;
    return isWhole
        ? [node]
        : [node, ...node.parts.filter((part) => start <= part.start && part.end <= end)];
}
function kindOf({ node, operator, replacement }, language) {
    // Forcing `a < b` to be true is the opposite of forcing `a >= b` to be.
    if (operator === 'ForceCondition')
        return `${(0,fingerprint/* shape */.cW)(node, language.spelling)} ${replacement}`;
    return node.named ? '' : `${node.text} ${replacement}`;
}
/**
 * The name of the function whose call the fault removes. `save(order)` and `notify(order)` differ
 * in nothing else.
 */
function removedCall({ node, operator }, language) {
    if (operator !== 'MethodCallRemoval')
        return '';
    const [call] = node.all((one) => language.calleeOf(one) !== undefined);
    const callee = call && language.calleeOf(call);
    return (callee && tokensOf(callee).at(-1)) ?? '';
}

;// CONCATENATED MODULE: ./src/project/mutants/deferred.ts





/** Source that is parsed when first needed, so that workers can start meanwhile. */
class DeferredSource {
    code;
    read;
    set;
    later;
    settled;
    texts;
    /** All that its mutants depend on, apart from its files. */
    recipe;
    made;
    constructor(code, read, set, later, 
    /** The base's texts, by their paths at head. */
    settled) {
        this.code = code;
        this.read = read;
        this.set = set;
        this.later = later;
        this.settled = settled;
        this.texts = new Map([...code].map(([path, file]) => [path, (0,model_file/* textOf */.b6)(file)]));
        const paths = [...code.keys()].map((path) => later?.renamed.get(path) ?? path);
        this.recipe = JSON.stringify([
            set,
            paths,
            later && (0,hash/* hash */.t)(JSON.stringify([...later.source.texts])),
            settled && (0,hash/* hash */.t)(JSON.stringify([...settled])),
        ]);
    }
    /** Parses now, and lets other work go on between files. */
    async readAhead() {
        for (const [path, file] of this.made ? [] : this.code) {
            await (0,promises_.setImmediate)();
            this.read(path, file);
        }
        this.whole();
    }
    get mutants() {
        return this.whole().mutants;
    }
    get byId() {
        return this.whole().byId;
    }
    get points() {
        return this.whole().points;
    }
    get unparsed() {
        return this.whole().unparsed;
    }
    get files() {
        return this.whole().files;
    }
    whole() {
        this.made ??= this.make();
        return this.made;
    }
    make() {
        const { later } = this;
        const codes = [...this.code].flatMap(([path, file]) => this.read(path, file) ?? []);
        const own = catalogue(codes, this.set, later?.renamed, this.settled);
        return later ? withCounterparts(own, later.source, later.renamed) : own;
    }
}


/***/ }),

/***/ 8501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ canSwitch),
/* harmony export */   w: () => (/* binding */ hostOf)
/* harmony export */ });
/* harmony import */ var _languages_sites_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2991);

/** The code of which a mutant gets a copy behind the switch. */
function hostOf({ site, region }, language) {
    if (!region) {
        const body = language.switchedAround?.(site);
        return body && { kind: 'constant', name: '', body, block: false };
    }
    // A table of a thousand literals would be copied a thousand times, so in a constant each literal
    // is its own host.
    return region.scope.kind === 'constant' && (0,_languages_sites_js__WEBPACK_IMPORTED_MODULE_0__/* .isLiteral */ .c$)(site)
        ? { ...region.scope, body: site.node }
        : region.scope;
}
function canSwitch(placed, language) {
    const scope = placed.region?.scope ?? hostOf(placed, language);
    return scope !== undefined && language.canSwitch(placed.site, scope);
}


/***/ }),

/***/ 9070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var _load_time_mentions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2977);

/** Walks a file once, and says which function and which statement hold each site. */
function survey(root, language, gaps = []) {
    const unread = new Set(gaps.map((gap) => functionAround(gap, root, language)));
    const found = { regions: [], stops: [], sites: [] };
    const stopAt = (kind, node, region) => {
        const stop = { kind, node, region, names: new Set() };
        found.stops.push(stop);
        return stop;
    };
    const enter = (node, scope, outer) => {
        const names = scope.name ? [...outer.names, scope.name] : outer.names;
        const nested = outer.region?.scope.kind === 'function';
        const isPublic = scope.name !== '' && !nested && language.isPublic(scope.name);
        const outermost = outer.region && (outer.region.outermost ?? outer.region);
        const region = { scope, node, name: names.join('.'), public: isPublic, outermost };
        found.regions.push(region);
        return {
            ...outer,
            region,
            names,
            stop: scope.kind === 'function' ? stopAt('entry', node, region) : undefined,
        };
    };
    /** A scope's body need not be its child, as in `$derived(body)`. */
    const bodies = new Map();
    const visit = (node, outer) => {
        if (!node.named || unread.has(node))
            return;
        for (const site of language.ruleSitesAt(node)) {
            found.sites.push({
                site,
                region: outer.region,
                stop: outer.stop,
                noise: outer.noise,
                rule: node,
            });
        }
        if (language.isInert(node))
            return;
        let context = outer;
        if (!context.noise && language.isNoise(node))
            context = { ...context, noise: true };
        if (context.region && context.stop && language.isStatement(node)) {
            context = { ...context, stop: stopAt('statement', node, context.region) };
        }
        const namespace = language.namespaceAt(node);
        if (namespace)
            context = { ...context, names: [...context.names, namespace] };
        if (node.isName && !isLocal(node, language))
            context.stop?.names.add(node.text);
        const scope = language.scopeAt(node);
        const inner = scope ? enter(node, scope, context) : context;
        if (scope)
            bodies.set(scope.body, inner);
        const contextAt = (start) => (scope && start >= scope.body.start ? inner : context);
        for (const site of language.sitesAt(node)) {
            const { region, stop, noise } = contextAt(site.start);
            found.sites.push({ site, region, stop, noise });
        }
        for (const child of node.children)
            visit(child, bodies.get(child) ?? context);
    };
    visit(root, { region: undefined, stop: undefined, names: [], noise: false });
    const isSound = ({ site }) => gaps.every(({ start, end }) => end <= site.start || site.end <= start);
    return { ...found, sites: found.sites.filter(isSound) };
}
function functionAround({ start, end }, root, language) {
    const holds = (node) => node.named && node.start <= start && end <= node.end;
    return root.all((node) => holds(node) && language.scopeAt(node)?.kind === 'function').at(-1);
}
/** A parameter hides a constant of its name, but not in `rules.limit`. */
function isLocal(name, language) {
    const before = name.parent?.children.findLast(({ end }) => end <= name.start);
    return !before?.is('.', '?.', '::', '->') && (0,_load_time_mentions_js__WEBPACK_IMPORTED_MODULE_0__/* .isParameter */ .If)(name, language);
}


/***/ }),

/***/ 4768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ workTreeOf),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   XY: () => (/* binding */ headTree),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   jp: () => (/* binding */ hasPages),
/* harmony export */   vz: () => (/* binding */ sourceOf),
/* harmony export */   wB: () => (/* binding */ unparsedNotes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _frameworks_frameworks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9810);
/* harmony import */ var _languages_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6531);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6644);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5791);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8734);
/* harmony import */ var _git_difference_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2343);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5038);
/* harmony import */ var _git_trees_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(489);
/* harmony import */ var _mutants_deferred_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8305);
/* harmony import */ var _settings_load_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(357);
/* harmony import */ var _settings_readers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4339);
/* harmony import */ var _settings_view_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2258);













function workTreeOf(repository) {
    return (0,_git_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .readWorkTree */ .gJ)(repository, Object.values(_frameworks_frameworks_js__WEBPACK_IMPORTED_MODULE_1__/* .frameworks */ .I).flatMap((one) => [...one.dependencyFolders, ...one.cacheFolders]));
}
/** The work tree, with its own settings. */
async function openProject({ directory, overrides }) {
    const repository = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_6__/* .openRepository */ .h_)(directory);
    const files = await workTreeOf(repository);
    const configuration = (0,_settings_load_js__WEBPACK_IMPORTED_MODULE_9__/* .configure */ .j)(files, repository.directory, overrides);
    const read = await (0,_languages_read_js__WEBPACK_IMPORTED_MODULE_2__/* .openReader */ .c)(configuration.framework.language, files.keys());
    return { ...configuration, repository, files, read };
}
function drivesPages({ framework, files, repository }) {
    return (0,_settings_view_js__WEBPACK_IMPORTED_MODULE_11__/* .drivesBrowser */ .U)(framework, (0,_settings_view_js__WEBPACK_IMPORTED_MODULE_11__/* .viewOf */ .d)(files, repository.directory));
}
/** Whether source may run in a browser. */
function hasPages(project) {
    const { framework, files, roleOf } = project;
    const isScript = (path) => !((0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path) in framework.language.grammars) && roleOf(path) === 'source';
    return framework.drivesBrowser ? drivesPages(project) : [...files.keys()].some(isScript);
}
function sourceOf(project, files, later, settled) {
    const code = [...files].filter(([path, { kind }]) => project.roleOf(path) === 'source' && kind !== 'link');
    const { read, settings } = project;
    return new _mutants_deferred_js__WEBPACK_IMPORTED_MODULE_8__/* .DeferredSource */ .t(new Map((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .sortBy */ .Ul)(code, ([path]) => path)), read, settings.operators, later, settled);
}
/** Given the base, only the pragmas that it has keep mutants away. */
function headTree(project, base) {
    const texts = [...(base?.files ?? [])]
        .map(([path, file]) => ({ path: base?.renamed.get(path) ?? path, file }))
        .filter(({ path }) => project.roleOf(path) === 'source');
    const settled = base && new Map(texts.map(({ path, file }) => [path, (0,_model_file_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(file)]));
    const source = sourceOf(project, project.files, undefined, project.settings.operators === 'default' ? undefined : settled);
    // A suite that drives a browser is often kept apart from its application.
    if (source.texts.size === 0 && !drivesPages(project)) {
        const globs = project.settings.source.filter((glob) => !glob.startsWith('!')).join(', ');
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .A('usage', `No source was found in ${globs}.`, 'Name the production code with --source, as a glob from the working directory.');
    }
    return treeOf(project, 'head', new Map(), source);
}
function treeOf(project, name, overlay, source) {
    const { files, runner, roleOf, read, framework } = project;
    const own = (0,_git_difference_js__WEBPACK_IMPORTED_MODULE_5__/* .overlaid */ .Z)(files, overlay);
    return {
        name,
        overlay,
        files: own,
        source,
        runner,
        watches: [],
        roleOf,
        isUnitTest: (path) => (0,_settings_readers_js__WEBPACK_IMPORTED_MODULE_10__/* .isPassedOver */ .VZ)(path, () => (0,_model_file_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(own.get(path)), framework),
        read,
        language: framework.language,
    };
}
function unparsedNotes({ unparsed }) {
    return [...unparsed].map(([path, { line, cause, gaps }]) => `${gaps ? 'Part of ' : ''}${path} has no mutants: ${cause}, at line ${line}.`);
}


/***/ }),

/***/ 6910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ callsIn),
  S: () => (/* binding */ callsInScript)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(6591);
// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
// EXTERNAL MODULE: ./src/project/settings/commands/scripts.ts
var scripts = __webpack_require__(8362);
// EXTERNAL MODULE: ./src/languages/loading.ts
var loading = __webpack_require__(4895);
;// CONCATENATED MODULE: ./src/project/settings/commands/tasks.ts



function script(words, manifest) {
    const [name = '', ...more] = words.filter((word) => !/^(run|run-script|--)$/.test(word));
    const text = (0,scripts/* namedScripts */.S$)(manifest).get(name);
    return text === undefined ? undefined : { text, more };
}
function makeTargets(words, makefile) {
    const rules = [...makefile.matchAll(/^([\w/-][^:=\n]*):(?!=)(.*)((?:\n(?:\t.*)?$)*)/gm)];
    const wanted = new Set(words);
    const chosen = new Set();
    for (const target of wanted) {
        for (const [, targets = '', needs = '', recipe = ''] of rules) {
            if (!targets.split(/\s+/).includes(target))
                continue;
            chosen.add(recipe);
            for (const need of needs.replace(/#.*/, '').match(/\S+/g) ?? [])
                wanted.add(need);
        }
    }
    // Values on the command line come last, since they win.
    const variables = [
        ...(0,loading/* captures */.Ms)(makefile, /^(\S.*=.*)/gm),
        ...words.filter((word) => word.includes('=')),
    ];
    return { text: (0,scripts/* recipes */._e)([...chosen, ...variables].join('\n')).join('\n'), more: [] };
}
function toxEnvironments(words, config) {
    const end = words.includes('--') ? words.indexOf('--') : words.length;
    const names = (0,loading/* captures */.Ms)(words.slice(0, end).join(' '), /(?:^| )-e ?(\S+)/g).flatMap((list) => list.split(','));
    const sections = config.split(/^(?=\[)/m);
    const commandsOf = (heading) => sections.filter((one) => one.startsWith(heading)).flatMap(scripts/* toxCommands */.UG);
    const own = (name) => commandsOf(`[testenv:${name}]`);
    const named = names.flatMap((name) => own(name).length > 0 ? own(name) : commandsOf('[testenv]'));
    return {
        text: (names.length > 0 ? named : (0,scripts/* toxCommands */.UG)(config)).join('\n'),
        more: words.slice(end + 1),
    };
}
/** What `npm run e2e -- --tags @a`, `make test` or `tox -e bdd` stands for. */
function taskOf([tool = '', ...words], folder, index) {
    const read = (name) => index.text(external_node_path_.posix.join(folder, name));
    if (/^(npm|yarn|pnpm|bun)$/.test(tool))
        return script(words, read('package.json'));
    if (tool === 'composer')
        return script(words, read('composer.json'));
    if (tool === 'make' && !words.includes('-C'))
        return makeTargets(words, read('Makefile'));
    return tool === 'tox' ? toxEnvironments(words, read('tox.ini')) : undefined;
}

;// CONCATENATED MODULE: ./src/project/settings/commands/calls.ts





/** Programs that start another. After `echo` or `pip install`, the runner's name starts nothing. */
const starter = (0,pattern/* pattern */.T) `
  ^@?(.*\/)?(\$UNKNOWN|python[\d.]*|uvx?|poetry|pipenv|pdm|hatch|coverage|node
  |npx|tsx|yarn|pnpm|bunx?|c8|nyc|cross-env|dotenv|bundle|ruby|php|composer
  |env|exec|time|timeout|xvfb-run|docker(-compose)?|sh|bash|if|then|do)$`;
const installs = /^(install|add|require|show|pip3?)$/;
const asksForHelp = /^(-h|--help|--version|--init)$/;
function commandsIn(script) {
    return script
        .replace(/\\\n/g, ' ')
        .split('\n')
        .flatMap((line) => {
        const commands = [[]];
        for (const word of wordsOf(line)) {
            if (typeof word === 'string')
                commands.at(-1)?.push(word);
            else if ('pattern' in word)
                commands.at(-1)?.push(word.pattern);
            else
                commands.push([]);
        }
        return commands;
    });
}
function wordsOf(line) {
    try {
        return (0,shell_quote.parse)(line, () => scripts/* unknown */.L5);
    }
    catch {
        return [];
    }
}
function argumentsOf(words, syntax) {
    const isEnd = (_word, at) => words[at - 1] !== '--with' && syntax.start.test(words.slice(0, at + 1).join(' '));
    const end = words.findIndex(isEnd);
    if (end < 0)
        return undefined;
    const before = words
        .slice(0, end + 1)
        .join(' ')
        .replace(syntax.start, '$1')
        .split(' ')
        .slice(0, -1);
    const args = words.slice(end + 1);
    const isStarted = before.length === 0 ||
        (starter.test(before[0] ?? '') && !before.some((word) => installs.test(word)));
    const hasGoal = syntax.goal?.test(args.join(' ')) ?? true;
    return isStarted && hasGoal && !args.some((word) => asksForHelp.test(word)) ? args : undefined;
}
function callsIn(path, index, syntax) {
    return (0,scripts/* scriptsIn */.Oq)(path, index.text(path)).flatMap((script) => callsInScript(script, index, syntax));
}
function callsInScript(outermost, index, syntax) {
    const follow = (script, outer) => {
        let { folder } = script;
        return commandsIn(script.text).flatMap((command) => {
            const words = command.slice(Math.max(0, command.findIndex((word) => !/^\w+=/.test(word))));
            if (words[0] === 'cd' && !words[1]?.includes(scripts/* unknown */.L5))
                folder = external_node_path_.posix.join(folder, words[1] ?? '');
            const inner = taskOf(words, folder, index);
            if (inner && !outer.includes(inner.text)) {
                const calls = follow({ text: inner.text, folder }, [...outer, inner.text]);
                return calls.map((call) => ({ ...call, args: [...call.args, ...inner.more] }));
            }
            const args = argumentsOf(words, syntax);
            return args ? [{ args, folder }] : [];
        });
    };
    return follow(outermost, [outermost.text]);
}


/***/ }),

/***/ 8362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   Oq: () => (/* binding */ scriptsIn),
/* harmony export */   S$: () => (/* binding */ namedScripts),
/* harmony export */   UG: () => (/* binding */ toxCommands),
/* harmony export */   _e: () => (/* binding */ recipes),
/* harmony export */   dl: () => (/* binding */ ciFile),
/* harmony export */   lt: () => (/* binding */ homeOf),
/* harmony export */   pH: () => (/* binding */ holdsCommands)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var _languages_loading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4895);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(323);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1017);





/** Stands for a value that only the running command knows. */
const unknown = '$UNKNOWN';
const ciFile = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .pattern */ .T) `
  ^(\.github\/workflows\/[^/]+|\.circleci\/config
  |\.(gitlab-ci|travis)|(azure|bitbucket)-pipelines)\.ya?ml$`;
const inPlace = (texts) => (text, folder) => texts(text).map((one) => ({ text: one, folder }));
/** `{posargs:features}` is its default, and `{envpython}` a program. */
function withoutPlaceholders(line) {
    return line
        .replace(/\{(?:posargs|args|env:\w+):([^{}]*)\}/g, '$1')
        .replace(/\{(posargs|args)\}|\[\]|\{(toxinidir|tox_root|envbindir)\}\//g, '')
        .replace(/\{env_?python\}/g, 'python')
        .replace(/(?<!\$)\{[^{}]*\}/g, () => unknown);
}
function toxCommands(text) {
    const values = (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(text.replace(/\\\n/g, ' '), /^commands\w*[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/gm);
    const lines = values.flatMap((value) => value.split('\n'));
    return lines.map((line) => withoutPlaceholders(line.replace(/^\s*([\w,!{}-]+:\s+)?(-\s*)?/, '')));
}
const stringsIn = (code) => Array.from(code.matchAll(/(["'])(.*?)\1/g), ([, , text = '']) => text);
/**
 * A command that is written as a list of strings. Whatever else stands in the list is not known.
 */
function listed(code) {
    const items = code.match(/f?"[^"]*"|f?'[^']*'|[^\s,][^,]*/g) ?? [];
    const wordOf = (item) => /^["']/.test(item) ? withoutPlaceholders(item.slice(1, -1)) : unknown;
    return items.map(wordOf).filter(Boolean).map(_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7).join(' ');
}
/**
 * The tables of task runners and of tox, and not those of dependencies, which name the runner too.
 */
function tomlCommands(text) {
    const sections = text.split(/^(?=\[[\w."-]+\]\s*$)/m);
    const tasks = sections.filter((section) => /^\[(tool\..*\b(scripts|tasks)|scripts|tasks)\b/.test(section));
    const lists = (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(text, /^commands\s*=\s*\[(.*?\])\s*,?\s*\]/gms).flatMap((all) => (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(all, /\[([^[\]]*)\]/g));
    return [
        ...tasks.flatMap(stringsIn).map(withoutPlaceholders),
        ...lists.map(listed),
        ...legacyTox(text),
    ];
}
function legacyTox(text) {
    return (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(text, /legacy_tox_ini\s*=\s*"""(.*?)"""/gs).flatMap(toxCommands);
}
/** Puts in the values that the file itself gives to its variables. */
function expanded(text) {
    const assigned = text.matchAll(/^(?:export\s+)?(\w+)[ \t]*[:?]?=[ \t]*(.*)/gm);
    const values = new Map(Array.from(assigned, ([, name, value = '']) => [name, value]));
    const expand = (line) => line.replace(/\$[({](\w+)[)}]|\$(\w+)|\{\{\s*\.?(\w+)\s*\}\}/g, (_all, make, shell, just) => {
        const value = values.get(make ?? shell ?? just) ?? unknown;
        return make && !/^"[^"]*"$/.test(value) ? value : value.replace(/^(["'])(.*)\1$/, '$2');
    });
    return expand(expand(text));
}
function recipes(text) {
    return (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(expanded(text.replace(/\\\n/g, ' ')), /^[ \t]+[@+-]*(.*)/gm);
}
function rakeCommands(text) {
    const code = text.replace(/^\s*#.*/gm, '').replace(/#\{.*?\}/g, () => unknown);
    const tasks = code.split(/Cucumber::Rake::Task\.new/).slice(1);
    const optionsOf = (task) => {
        const values = (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(task, /\.cucumber_opts\s*(?:\+?=|<<)\s*((?:%w)?\[[^\]]*\]|.*)/g);
        const profiles = (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(task, /\.profile\s*=\s*\W(\w+)/g).map((name) => `--profile ${name}`);
        return [...values.map(rakeOptions), ...profiles].join(' ');
    };
    const commands = (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(code, /\b(?:sh|system)[ (](.*)/g).map((call) => stringsIn(call).join(' '));
    return [...tasks.map((task) => `cucumber ${optionsOf(task)}`), ...commands];
}
function rakeOptions(value) {
    if (value.startsWith('%w'))
        return value.slice(3, -1).replace(/\s+/g, ' ');
    const isOneWord = (text) => value.startsWith('[') && !text.startsWith('-');
    return stringsIn(value)
        .map((text) => (isOneWord(text) ? (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(text) : text))
        .join(' ');
}
/** The scripts of package.json or composer.json. One that cannot be read has none. */
function namedScripts(text) {
    try {
        return new Map(Object.entries(JSON.parse(text).scripts).map(([name, lines]) => [
            name,
            [lines].flat().join('\n'),
        ]));
    }
    catch {
        return new Map();
    }
}
function yamlScripts(text, folder) {
    const walk = (node, place, runs) => {
        if (typeof node === 'string')
            return runs ? [{ text: node.replace(/\$?\{\{.*?\}\}/g, () => unknown), folder: place }] : [];
        if (Array.isArray(node))
            return node.flatMap((item) => walk(item, place, runs));
        const map = Object(node);
        const given = map['working-directory'] ?? map.defaults?.run?.['working-directory'] ?? map.dir;
        const inner = typeof given === 'string' ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, given) : place;
        return Object.entries(map).flatMap(([key, value]) => walk(value, inner, /^(run|script|cmds?|command)$/.test(key)));
    };
    try {
        return walk((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text, { logLevel: 'error' }), folder, false);
    }
    catch {
        return [];
    }
}
const readers = [
    [/^(tox\.ini|setup\.cfg)$/, inPlace(toxCommands)],
    [/^((pyproject|tox|hatch|pixi|\.?mise)\.toml|Pipfile)$/, inPlace(tomlCommands)],
    [
        /^noxfile\.py$/,
        inPlace((text) => (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(text, /\.run\(((?:"[^"]*"|'[^']*'|[^)"'])*)\)/g).map(listed)),
    ],
    [/^((GNUm|M|m)akefile|\.?[Jj]ustfile)$|\.mk$/, inPlace(recipes)],
    [/^(package|composer)\.json$/, inPlace((text) => [...namedScripts(text).values()])],
    [/^Rakefile$|\.rake$/, inPlace(rakeCommands)],
    [/^[Tt]askfile(\.dist)?\.ya?ml$/, yamlScripts],
    [/^Jenkinsfile$/, inPlace((text) => (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_2__/* .captures */ .Ms)(text, /\bsh[ (](.*)/g).flatMap(stringsIn))],
    [/\.(ba)?sh$/, inPlace((text) => [expanded(text)])],
];
/** The folder in which a file's commands run. Scripts and tasks are kept in a folder below it. */
function homeOf(path) {
    if (ciFile.test(path))
        return '.';
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path.replace(/(^|\/)(\.?ci|scripts?|bin|tools|(lib\/)?tasks)\/(?=[^/]+\.(sh|bash|rake|mk)$)/, '$1'));
}
function readerOf(path) {
    return ciFile.test(path)
        ? yamlScripts
        : readers.find(([name]) => name.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)))?.[1];
}
function holdsCommands(path) {
    return readerOf(path) !== undefined;
}
function scriptsIn(path, text) {
    return readerOf(path)?.(text.replaceAll('\r\n', '\n'), homeOf(path)) ?? [];
}


/***/ }),

/***/ 3845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oj: () => (/* binding */ settingsFileNames),
/* harmony export */   Xs: () => (/* binding */ writtenIn),
/* harmony export */   h1: () => (/* binding */ merge),
/* harmony export */   iP: () => (/* binding */ readOverrides)
/* harmony export */ });
/* unused harmony export readSettingsFile */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5791);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8734);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8012);





const settingsFileNames = ['killgate.yml', 'killgate.yaml'];
/** The settings file of a tree, if it has one. `side` follows its path in a message. */
function writtenIn(files, directory, side) {
    const path = settingsFileNames
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, name))
        .find((one) => files.has(one));
    const file = path && (0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .fileAt */ .Wd)(files, path);
    if (!file)
        return undefined;
    if (file.kind !== 'link')
        return readSettingsFile(file, path + side);
    const cause = `${path}${side} is a link to ${(0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(file)}, which is no file of the repository.`;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('usage', cause, 'Commit that file, or put the settings in place of the link.');
}
function readSettingsFile(file, label) {
    // The parser would take a lone CR for part of a comment.
    const text = (0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(file).replace(/\r\n?/g, '\n');
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(text);
    const [error] = document.errors;
    if (error) {
        const remedy = 'Mend the YAML. A glob that starts with * or ! needs quotes, and indentation must be spaces.';
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('usage', `${label} is not valid YAML: ${error.message.split('\n')[0]?.replace(/:$/, '')}`, remedy);
    }
    // To YAML, `!old/**` is a tag and `*.py` an alias.
    const unquoted = document.warnings.flatMap(({ code, pos }) => code === 'TAG_RESOLVE_FAILED' ? [text.slice(...pos)] : []);
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(document, {
        Alias: (_key, alias) => void (alias.resolve(document) ?? unquoted.push(`*${alias.source}`)),
        // A name whose values are all commented out.
        Pair: (_key, { value }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(value) && value.value === null ? yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR.REMOVE : undefined),
    });
    if (unquoted.length > 0) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('usage', `In ${label}, YAML does not read ${unquoted[0]} as text.`, 'Put the glob in quotes.');
    }
    const written = document.toJS() ?? {};
    check(written, label);
    return written;
}
function readOverrides({ rules, ...others }) {
    const levels = [rules ?? []].flat().map((entry) => {
        const [rule = '', level = ''] = entry.split('=');
        return [rule.trim(), level.trim()];
    });
    const given = Object.entries(others).filter(([, value]) => value !== undefined);
    const written = {
        ...Object.fromEntries(given),
        ...(levels.length > 0 ? { rules: Object.fromEntries(levels) } : {}),
    };
    check(written, 'the flags or inputs');
    return written;
}
/** Later layers win. Rules and variables are merged one by one. */
function merge(...layers) {
    const rules = Object.assign({}, ...layers.map((layer) => layer.rules));
    const env = layers.flatMap((layer) => layer.env ?? []);
    return _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsSchema */ .dP.parse(Object.assign({}, ...layers, { rules, env }));
}
function check(written, label) {
    const issue = _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsSchema */ .dP.safeParse(written).error?.issues[0];
    if (issue)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Problem */ .A('usage', `In ${label}, ${describe(issue)}.`, 'Correct it. `killgate check --help` lists the settings.');
}
function describe(issue) {
    const name = issue.path.join('.');
    if (issue.code === 'unrecognized_keys')
        return `"${issue.keys[0]}" is not a known ${name === 'rules' ? 'rule' : 'setting'}`;
    if (name === '')
        return 'the settings must be lines of "name: value"';
    const [first] = issue.code === 'invalid_union' ? issue.errors.flat() : [];
    return `"${name}" is wrong: ${(first ?? issue).message.replace(/^Invalid (input|option): /, '')}`;
}


/***/ }),

/***/ 6476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ foundByName),
/* harmony export */   CG: () => (/* binding */ output),
/* harmony export */   FN: () => (/* binding */ isForOthers),
/* harmony export */   J2: () => (/* binding */ resourceFolder),
/* harmony export */   Z$: () => (/* binding */ migrationsPath),
/* harmony export */   p: () => (/* binding */ data),
/* harmony export */   xc: () => (/* binding */ stylesheet)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(323);


const envFile = /\.env(?!.*(example|sample|template|dist)$)(\..*)?|.*\.env/;
const bundlerConfig = /(babel|vite|playwright|webpack|rollup|tsup)\.config\.\w+/;
/**
 * Runtimes and libraries find these by name, in the folder where they run or above the code that
 * they load.
 */
const foundByName = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  ^(${envFile}|[tj]sconfig(?!.*lint).*\.json|\.(babelrc.*|swcrc|npmrc|rspec|user\.ini)
  |${bundlerConfig}|(site|user)customize\.py|.*\.pth|php\.ini|config\.ru|lombok\.config)$`;
const resourceFolder = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  (^|\/)(config|conf|settings|db|migrations|alembic|prisma|templates|views|locales?
  |lang|i18n|translations|resources|public|static|__snapshots__|snapshots|cassettes)\/`;
const migrationsPath = /(^|\/)(migrations?|migrate|alembic)\//;
const stylesheet = /\.(p?css|s[ac]ss|less|styl)$/;
const data = /\.(json[c5l]?|ya?ml|toml|ini|cfg|conf|properties|xml|[ct]sv|sql|snap|approved\.\w+)$/;
const proseExtension = /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg|ico|webp|pdf|d\.[cm]?ts|pyi)$/;
const proseName = /(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGE(S|LOG)|CODEOWNERS)/;
const prose = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `${proseExtension}|(^|\/)${proseName}[^/]*$`;
const toolName = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  (killgate|mkdocs|codecov|renovate|biome|typedoc|lerna|turbo|action|mypy|ruff|pyrightconfig
  |phpstan|psalm|phpcs|phpunit|checkstyle|sonar-project|lefthook|release-please)`;
const toolingFolder = /^(docs?|examples|scripts|benchmarks|deploy|helm|charts|k8s|terraform)\//;
const tooling = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `(^|\/)(\.|Dockerfile|(docker-)?compose\.|${toolName}[.-])|${toolingFolder}`;
/** What a run leaves behind, and a developer has not told git to ignore. */
const output = /(^|\/)(reports?|test-results|coverage|screenshots|allure-\w+)\/|(report|results?)\.\w+$|\.log$/;
/** Whether it is for people or for other tools. A run reads it only if its code says so. */
function isForOthers(path, directory) {
    return (prose.test(path) ||
        tooling.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${directory}`, `/${path}`).replace(/^(\.\.\/)+/, '')));
}


/***/ }),

/***/ 357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ configure),
  A: () => (/* binding */ configureGate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/frameworks/frameworks.ts + 96 modules
var frameworks = __webpack_require__(9810);
// EXTERNAL MODULE: ./src/frameworks/layout.ts
var layout = __webpack_require__(7255);
// EXTERNAL MODULE: ./src/languages/loading.ts
var loading = __webpack_require__(4895);
// EXTERNAL MODULE: ./src/languages/pages.ts
var pages = __webpack_require__(1735);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/framework-names.ts
var framework_names = __webpack_require__(2564);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/project/settings/commands/scripts.ts
var scripts = __webpack_require__(8362);
;// CONCATENATED MODULE: ./src/project/settings/commands/selection.ts


const everything = { paths: [], tags: [], flags: [] };
/**
 * Splits arguments into what they select and the rest, such as formatters. An unknown value selects
 * nothing out.
 */
function readArguments(args, syntax, isPath) {
    const selection = { paths: [], tags: [], flags: [] };
    const rest = [];
    const words = [...args];
    const chooses = (name) => syntax.configures.test(name) || syntax.picks.test(name);
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
        const [, name = word, joined] = /^(-[^=]+)=(.*)$/s.exec(word) ?? [];
        const isTags = syntax.tags.includes(name);
        const takesValue = joined === undefined && (isTags || chooses(name) || syntax.others.test(name));
        const whole = takesValue && !/^--\w/.test(words[0] ?? '') ? [word, ...words.splice(0, 1)] : [word];
        const value = joined ?? whole[1] ?? '';
        if (whole.some((part) => part.includes(scripts/* unknown */.L5)))
            continue;
        if (isTags)
            selection.tags.push(...value
                .split('&&')
                .map((part) => part.trim())
                .filter(Boolean));
        else if (chooses(name) || syntax.idles.test(word))
            selection.flags.push(whole);
        else if (!word.startsWith('-') && !syntax.goal && isPath(word))
            selection.paths.push(word);
        else
            rest.push(...whole);
    }
    return { selection, rest };
}
const isInWords = (condition) => /\b(and|or|not)[ (]/.test(condition);
const inWords = (condition) => condition.replace(/(^|,)[~-]/g, '$1not ').replaceAll(',', ' or ');
function either(conditions, { tagStyle, orInWords }) {
    if (conditions.length === 1)
        return conditions.join();
    const isNew = orInWords && !conditions.some((one) => one.includes('~'));
    const needsWords = tagStyle === 'words' || isNew || conditions.some(isInWords);
    return needsWords
        ? conditions.map((one) => `(${inWords(one)})`).join(' or ')
        : conditions.join(',');
}
/** They multiply with each command, and leaving some out only selects more. */
const mostConditions = 32;
/** What any of several commands runs. Where one command line cannot say that, it is more. */
function union(selections, syntax) {
    const [first = everything] = selections;
    const isCommon = (flag) => selections.every(({ flags }) => flags.some((one) => one.join() === flag.join()));
    const distinct = new Map(selections.map(({ tags }) => [tags.join(), tags]));
    // (a and b) or c is (a or c) and (b or c).
    const choices = [...distinct.values()].reduce((made, tags) => made.flatMap((choice) => tags.map((tag) => [...choice, tag])).slice(0, mostConditions), [[]]);
    return {
        paths: selections.every(({ paths }) => paths.length > 0)
            ? (0,collections/* unique */.Am)(selections.flatMap(({ paths }) => paths)).sort()
            : [],
        tags: (0,collections/* unique */.Am)(choices.map((choice) => either((0,collections/* unique */.Am)(choice).sort(), syntax)))
            .filter(Boolean)
            .sort(),
        flags: first.flags.filter(isCommon),
    };
}
/** Whether the first is sure to run all that the second does. */
function includes(wide, narrow) {
    const conditionsOf = ({ tags, flags }) => [
        ...tags,
        ...flags.map((flag) => flag.join(' ')),
    ];
    const hasPaths = narrow.paths.length > 0 && narrow.paths.every((path) => wide.paths.includes(path));
    return ((wide.paths.length === 0 || hasPaths) &&
        conditionsOf(wide).every((one) => conditionsOf(narrow).includes(one)));
}
function writeArguments({ paths, tags, flags }, rest, syntax) {
    const [flag] = syntax.tags;
    const all = tags.map((one) => (tags.length > 1 ? `(${one})` : one)).join(' and ');
    const values = { repeated: tags, symbols: [tags.join('&&')], words: [all] }[syntax.tagStyle].filter(Boolean);
    const forTags = values.flatMap((value) => flag.length === 2 ? [flag, value] : [`${flag}=${value}`]);
    return [...paths, ...rest, ...flags.flat(), ...forTags];
}
/** The tags that a selection asks for, as against those that it leaves out. */
function wantedTags({ tags }) {
    const positive = tags.map((one) => inWords(one).replace(/\bnot\s*(\([^)]*\)|[^\s)]+)/g, ''));
    return positive
        .flatMap((one) => one.match(/[^\s@()]+/g) ?? [])
        .filter((word) => word !== 'and' && word !== 'or');
}

;// CONCATENATED MODULE: ./src/project/settings/commands/arguments.ts




function usualArguments({ line, isExplicit, commands }, usual = everything) {
    if (isExplicit || (0,external_node_util_.isDeepStrictEqual)(usual, everything) || commands.chooses(line))
        return line;
    return commands.narrow(line, usual, false);
}
/** Each side's runner-args, and the files whose commands made them differ. */
function gateArguments(base, head, changed) {
    const change = commandChange(base.commands, head.commands, (file) => changed.has(file));
    if (change) {
        const narrowed = ({ line, isExplicit, commands }, selection) => commands.narrow(line, selection, isExplicit);
        return {
            base: narrowed(base, change.base),
            head: narrowed(head, change.head),
            files: change.files,
        };
    }
    // A first command takes nothing away from a suite that had none, and must not hide any of it.
    const usual = (base.commands.hasFeatures ? base : head).commands.usual();
    return { base: usualArguments(base, usual), head: usualArguments(head, usual), files: [] };
}
/**
 * How a pull request changes what the project runs. What CI runs counts first, and then what the
 * changed files do: a Makefile that can still run everything does not make up for either.
 */
function commandChange(base, head, isChanged) {
    const ownOf = (side, file) => side.selected((one) => one === file);
    const differs = (file) => !(0,external_node_util_.isDeepStrictEqual)(ownOf(base, file), ownOf(head, file));
    const files = (0,collections/* unique */.Am)([...base.files, ...head.files]).filter((file) => isChanged(file) && differs(file));
    const across = (isAmong) => {
        const [before, after] = [base.selected(isAmong), head.selected(isAmong)];
        if (!before || !after || (0,external_node_util_.isDeepStrictEqual)(before, after) || !base.runsSuite(before))
            return undefined;
        // A wider command for a part must not keep the rest of the suite from being judged.
        if (!base.usual() && includes(after, before))
            return undefined;
        return { base: before, head: after, files };
    };
    const inCi = across((file) => scripts/* ciFile */.dl.test(file));
    if (inCi && !includes(inCi.head, inCi.base))
        return inCi;
    // Outside CI, a command that ran only a part before is free to run another.
    const inFiles = across((file) => files.includes(file));
    return inFiles && (0,external_node_util_.isDeepStrictEqual)(inFiles.base, base.selected()) ? inFiles : across(() => true);
}

// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/project/settings/runner.ts
var settings_runner = __webpack_require__(3501);
// EXTERNAL MODULE: ./src/project/settings/commands/calls.ts + 1 modules
var calls = __webpack_require__(6910);
;// CONCATENATED MODULE: ./src/project/settings/commands/commands.ts









const unfinished = /^(wip|focus|only|current|debug|dev|todo|pending|manual)$/i;
const sampled = /smoke|sanity|quick|wip|rerun/i;
/** Some runners are given the code that starts scenarios, and not their features. */
const startsScenarios = /\bscenarios?\(|godog\.TestSuite|\b(defineFeature|describeFeature|autoBindSteps)\(/;
/** The commands with which one tree of the project starts its suite. */
class Commands {
    index;
    framework;
    /**
     * The files that hold commands for the working directory, whether or not they start the runner.
     */
    files;
    selections;
    directory;
    constructor(index, directory, framework) {
        this.index = index;
        this.framework = framework;
        this.directory = directory || '.';
        this.files = index
            .below('.')
            .filter((path) => (0,scripts/* holdsCommands */.pH)(path) && (0,model_file/* isWithin */.UO)(`${this.directory}/`, (0,scripts/* homeOf */.lt)(path)));
        this.selections = this.files.flatMap((file) => (0,calls/* callsIn */.T)(file, index, framework.command).flatMap((call) => this.selectionOf(call).map((selection) => ({ file, selection }))));
    }
    /** What the commands of some files run between them. Undefined if they have none. */
    selected(isAmong = () => true) {
        const all = this.selections
            .filter(({ file }) => isAmong(file))
            .map(({ selection }) => selection);
        const real = all.filter((selection) => this.runsSuite(selection));
        return all.length > 0 ? union(real.length > 0 ? real : all, this.framework.command) : undefined;
    }
    /**
     * What to run when nothing else says. A command for a part of the suite does not show that the
     * rest never runs.
     */
    usual() {
        const selection = this.selected();
        if (!selection || !this.runsSuite(selection))
            return undefined;
        const { paths, flags } = selection;
        const { picks } = this.framework.command;
        const suite = this.index.below(this.directory).filter((path) => this.holdsScenarios(path));
        const reached = new Set(paths.flatMap((path) => this.filesAt(path)));
        const wanted = wantedTags(selection);
        const isTagged = (path) => wanted.some((tag) => this.index.text(path).includes(`@${tag}`));
        if (paths.length > 0 &&
            (paths.some((path) => path.includes(':')) || !suite.every((path) => reached.has(path))))
            return undefined;
        if (wanted.length > 0 && !suite.filter(scenario/* isFeature */.lQ).every(isTagged))
            return undefined;
        const isPartial = (flag) => picks.test(nameOf(flag)) || sampled.test(flag.join(' '));
        return { ...selection, flags: flags.filter((flag) => !isPartial(flag)) };
    }
    get hasFeatures() {
        return this.index.below('.').some(scenario/* isFeature */.lQ);
    }
    /** Whether the arguments already choose among the scenarios. */
    chooses(line) {
        return Object.values(this.read(line).selection).some((part) => part.length > 0);
    }
    /** The arguments with the selection added. `keepTags` makes their own tags hold as well. */
    narrow(line, selection, keepTags) {
        const { selection: given, rest } = this.read(line);
        const paths = selection.paths.filter((path) => this.filesAt(path).length > 0);
        const names = selection.flags.map(nameOf);
        const merged = {
            paths: paths.length > 0 ? paths : given.paths,
            tags: (0,collections/* unique */.Am)([...(keepTags ? given.tags : []), ...selection.tags]),
            flags: [...given.flags.filter((flag) => !names.includes(nameOf(flag))), ...selection.flags],
        };
        return writeArguments(merged, rest, this.framework.command).map(wording/* shellWord */.r7).join(' ');
    }
    read(line) {
        return readArguments((0,settings_runner/* argumentsIn */.qI)(line), this.framework.command, (word) => this.filesAt(word).length > 0);
    }
    /** Nothing for a call that is another suite's. */
    selectionOf({ args, folder }) {
        const place = external_node_path_.posix.normalize(`${folder}/.`);
        if (!(0,model_file/* isWithin */.UO)(`${this.directory}/`, place))
            return [];
        const isHere = place === this.directory;
        const fromHere = (word) => isHere ? word : `./${external_node_path_.posix.relative(`/${this.directory}`, external_node_path_.posix.join('/', place, word))}`;
        const { selection } = readArguments(args, this.framework.command, (word) => this.filesAt(fromHere(word)).length > 0);
        const paths = selection.paths
            .map(fromHere)
            .filter((path) => isHere || !path.startsWith('./../'));
        const reachesDown = selection.paths.length === 0 && this.framework.readsConfigAbove;
        if (!isHere && paths.length === 0 && !reachesDown)
            return [];
        const isWhole = paths.some((path) => /^\.\/?(\.\.\.)?$/.test(path));
        return [{ ...selection, paths: isWhole ? [] : paths }];
    }
    /** A path can end in a line, a test's name, a glob or Go's `...`. */
    filesAt(word) {
        const path = external_node_path_.posix.join(this.directory, word.replace(/:.*|[^/]*[*{].*|\.\.\.$/, ''), '.');
        return this.index.has(path) ? [path] : this.index.below(path);
    }
    /** False for a dry run, for work in progress and for a folder of unit tests. */
    runsSuite(selection) {
        const { command } = this.framework;
        const { paths, flags } = selection;
        if (flags.some(([word = '']) => command.idles.test(word)))
            return false;
        if (wantedTags(selection).some((tag) => unfinished.test(tag)))
            return false;
        return (paths.length === 0 ||
            paths.flatMap((path) => this.filesAt(path)).some((path) => this.holdsScenarios(path)));
    }
    holdsScenarios(path) {
        return ((0,scenario/* isFeature */.lQ)(path) ||
            (/\.(py|go|[cm]?[jt]sx?)$/.test(path) && startsScenarios.test(this.index.text(path))));
    }
}
function nameOf([word = '']) {
    return word.replace(/=.*/s, '');
}

// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
;// CONCATENATED MODULE: ./src/project/settings/commands/variables.ts

/** Hosts, ports and secrets belong to the machine, so only numbers and switches are taken. */
const variableName = /(?!\w*PORT\b)([A-Z][A-Z\d_]+)/;
const simpleValue = /(-?[\d.]+|true|false|yes|no|on|off)/;
const assignment = (0,pattern/* patternWith */.L)('g') `
  \b${variableName}["']?[ \t]*[:?]?[=:][ \t]*["']?${simpleValue}(?=["',}\s]|$)`;
/**
 * For each side, as KEY=VALUE, what its commands in some files set otherwise than the other side's
 * do.
 */
function changedVariables(files, sides, isRead) {
    const setIn = (index, file) => [...index.text(file).matchAll(assignment)].flatMap(([, name = '', value]) => isRead(name) ? `${name}=${value}` : []);
    const [base, head] = sides;
    const only = (some, other) => files.flatMap((file) => setIn(some, file).filter((one) => !setIn(other, file).includes(one)));
    const differing = files.filter((file) => setIn(base, file).join() !== setIn(head, file).join());
    return { base: only(base, head), head: only(head, base), files: differing };
}

// EXTERNAL MODULE: ./src/project/settings/file.ts
var file = __webpack_require__(3845);
// EXTERNAL MODULE: ./src/project/changes/test-change.ts + 2 modules
var test_change = __webpack_require__(4240);
// EXTERNAL MODULE: ./src/project/settings/moves.ts
var moves = __webpack_require__(3541);
// EXTERNAL MODULE: ./src/project/settings/kinds.ts
var kinds = __webpack_require__(6476);
// EXTERNAL MODULE: ./src/project/settings/manifests.ts
var manifests = __webpack_require__(1745);
// EXTERNAL MODULE: ./src/project/settings/readers.ts
var settings_readers = __webpack_require__(4339);
;// CONCATENATED MODULE: ./src/project/settings/other-files.ts







const projectFiles = [
    'package.json',
    'pyproject.toml',
    'setup.py',
    'composer.json',
    'go.mod',
    'Gemfile',
    'pom.xml',
    'build.gradle',
    'build.gradle.kts',
];
function linksIn(files) {
    const links = [...files].flatMap(([path, { kind }]) => (kind === 'link' ? [path] : []));
    return (0,collections/* groupBy */.$z)(links, (path) => (0,model_file/* realPath */.Ye)(files, path));
}
/** Sorts the changed files that are neither source nor test code by whether a run may read them. */
class OtherFiles {
    sides;
    treatments = new Map();
    known;
    constructor(sides) {
        this.sides = sides;
    }
    treatmentOf(path) {
        return (0,collections/* remember */.kY)(this.treatments, path, () => {
            const links = this.sides.links.get(path) ?? [];
            const treatments = (links.some(manifests/* isManifest */.Yh) ? links : [path, ...links]).map((name) => this.decide(name));
            return treatments.find((one) => one === 'test') ?? treatments[0];
        });
    }
    /**
     * For any file. It errs towards yes: only what is for people or other tools, or a unit test, can
     * be ruled out.
     */
    mayBeRead(path) {
        const { roleOf, directory, framework } = this.sides;
        const isApart = (0,settings_readers/* isPassedOver */.VZ)(path, () => this.sides.indexes[1].text(path), framework);
        const isCandidate = roleOf(path) === 'other' ? (0,kinds/* isForOthers */.FN)(path, directory) : roleOf(path) === 'test' && isApart;
        return !isCandidate || (0,manifests/* isManifest */.Yh)(path) || this.treatmentOf(path) !== 'not-read';
    }
    /** Whether test code that a run loads has the word in it. */
    testsMention(word) {
        return this.readers.some(({ isTest, text }) => isTest && text.includes(word));
    }
    decide(path) {
        const { indexes } = this.sides;
        if ((0,manifests/* listsDependencies */.HS)(path))
            return 'dependencies';
        const naming = this.readers.filter((reader) => (0,settings_readers/* names */.Dy)(reader, path, this.searchFor(path)));
        const isLoaded = this.readers.some((reader) => reader.path === path);
        if ((0,manifests/* isManifest */.Yh)(path)) {
            const texts = indexes.map((index) => index.text(path));
            const exemption = (0,manifests/* manifestExemption */.vo)(path, texts, (name) => naming.some(({ words }) => words.has(name)));
            return exemption ?? (isLoaded || this.isAboveCode(path) ? 'test' : 'not-read');
        }
        if (kinds/* foundByName */.$f.test(external_node_path_.posix.basename(path)) && this.isAboveCode(path))
            return 'test';
        const isNew = !indexes[0].has(path);
        if (isNew && !this.isCode(path) && kinds/* output */.CG.test(this.fromDirectory(path)))
            return 'not-read';
        const readers = [...naming, ...this.readersOfFolder(path)];
        if (!isLoaded && readers.length === 0 && !this.isReadUnnamed(path))
            return 'not-read';
        return this.isResource(path, isNew) && !readers.some(({ isTest }) => isTest)
            ? 'resource'
            : 'test';
    }
    /**
     * The head's source needs its new template or migration under the base's tests as well. A
     * stylesheet holds nothing that a test could take its expected values or its settings from.
     */
    isResource(path, isNew) {
        if (kinds/* stylesheet */.xc.test(path))
            return true;
        return isNew && (!this.isCode(path) || kinds/* migrationsPath */.Z$.test(this.fromDirectory(path)));
    }
    searchFor(path) {
        const { directory } = this.sides;
        return { directory, anywhere: !(0,kinds/* isForOthers */.FN)(path, directory) };
    }
    /**
     * A word such as "docs" is often no folder, so for what is seldom read the kind of file must be
     * named too.
     */
    readersOfFolder(path) {
        const search = this.searchFor(path);
        const ending = (0,external_node_path_.extname)(path) || external_node_path_.posix.basename(path);
        const needsKind = !search.anywhere || this.isCode(path) || !this.isInside(path);
        const isPattern = (word) => word.endsWith(ending) && /^$|[*}]|%s/.test(word.slice(0, -ending.length));
        const folders = this.ownFoldersOf(path);
        return this.readers
            .filter((reader) => folders.some((folder) => (0,settings_readers/* names */.Dy)(reader, folder, search)))
            .filter(({ words }) => !needsKind || [...words].some(isPattern));
    }
    /**
     * Frameworks find templates, settings and migrations by their place, and code can put a name
     * together.
     */
    isReadUnnamed(path) {
        const { directory, indexes } = this.sides;
        if ((0,kinds/* isForOthers */.FN)(path, directory) || (0,scripts/* holdsCommands */.pH)(path))
            return false;
        const folders = this.ownFoldersOf(path);
        const isProject = (folder) => projectFiles.some((name) => indexes[1].has(`${folder}/${name}`));
        if (folders.some((folder) => isProject(folder) && !this.folders.has(folder)))
            return false;
        // Outside, a folder such as `packages` holds other projects too.
        const isOurs = (folder) => this.isInside(path) || /(^|\/)src$/.test(folder) || folder === external_node_path_.posix.dirname(path);
        const isAmongCode = folders.some((folder) => this.folders.has(folder) && isOurs(folder));
        if (!isAmongCode && !this.isInside(path))
            return false;
        if (kinds/* resourceFolder */.J2.test(this.fromDirectory(path)))
            return true;
        // A new file of data with no reader is mostly a report, such as a shard's.
        return isAmongCode ? !this.isCode(path) : kinds/* data */.p.test(path) && indexes[0].has(path);
    }
    /** Those that hold the file, and not the working directory too. */
    ownFoldersOf(path) {
        return (0,settings_readers/* foldersOf */.pd)(path).filter((folder) => !(0,model_file/* isWithin */.UO)(`${this.sides.directory}/`, folder));
    }
    isAboveCode(path) {
        const folder = external_node_path_.posix.dirname(path);
        return this.folders.has(folder) || (0,model_file/* isWithin */.UO)(`${this.sides.directory}/`, folder);
    }
    isCode(path) {
        return (0,external_node_path_.extname)(path) in this.sides.framework.language.grammars;
    }
    isInside(path) {
        return (0,model_file/* isWithin */.UO)(path, this.sides.directory || '.');
    }
    fromDirectory(path) {
        return external_node_path_.posix.relative(`/${this.sides.directory}`, `/${path}`);
    }
    get readers() {
        return this.survey().readers;
    }
    /** Those that hold a file that a run loads, at any depth. */
    get folders() {
        return this.survey().folders;
    }
    survey() {
        if (this.known)
            return this.known;
        const { indexes, roleOf, directory, framework, configFiles, runnerWords } = this.sides;
        const runner = {
            path: external_node_path_.posix.join(directory, 'runner'),
            isTest: true,
            text: runnerWords.join(' '),
            words: new Set(runnerWords),
        };
        const readers = [
            runner,
            ...indexes.flatMap((index) => (0,settings_readers/* readersIn */.sF)(index, roleOf, directory, framework, configFiles)),
        ];
        const code = readers.filter(({ path }) => this.isCode(path));
        const folders = code.flatMap(({ path }) => (0,settings_readers/* foldersOf */.pd)(path));
        this.known = { readers, folders: new Set(folders) };
        return this.known;
    }
}

// EXTERNAL MODULE: ./src/project/settings/roles.ts + 2 modules
var settings_roles = __webpack_require__(358);
;// CONCATENATED MODULE: ./src/project/settings/gate-roles.ts







function changedPaths(base, head) {
    const differs = (path) => {
        const [before, after] = [base.get(path), head.get(path)];
        return (before !== after &&
            !(before && after && before.kind === after.kind && before.content.equals(after.content)));
    };
    return new Set([...base.keys(), ...head.keys()].filter(differs));
}
/**
 * A file's role is the one that it had at base. A new file is sorted by the base's globs, then by
 * what is detected.
 */
function trustedRoles({ base, head, directory, framework, isSettled }) {
    const hadSource = [...base.files.keys()].some((path) => base.roleOf(path) === 'source');
    const configChanged = (0,settings_roles/* configChanges */.oR)([base.files, head.files], directory, framework);
    return (path) => {
        const [trusted, now] = [base.roleOf(path), head.roleOf(path)];
        if (trusted === 'test' || configChanged(path))
            return 'test';
        const isFixed = trusted === 'source' || (isSettled && now !== 'test');
        if (base.files.has(path) && hadSource && isFixed)
            return trusted;
        return now === 'other' ? trusted : now;
    };
}
/**
 * The roles of a pull request's files. One that changed and that a run may read is test code, if it
 * is nothing else.
 */
function gateRoles(question, changed) {
    const { base, head, directory, framework, renamed } = question;
    const trusted = trustedRoles(question);
    const otherFiles = new OtherFiles({
        indexes: [base.index, head.index],
        roleOf: trusted,
        links: linksIn(head.files),
        directory,
        framework,
        configFiles: (0,collections/* unique */.Am)([...base.configFiles, ...head.configFiles]),
        runnerWords: [...base.runnerWords, ...head.runnerWords],
    });
    const deleted = [...changed].filter((path) => !head.files.has(path) && trusted(path) === 'source');
    const isNewTestCode = (path) => !base.files.has(path) &&
        (0,external_node_path_.extname)(path) in framework.language.grammars &&
        trusted(path) === 'test';
    const followed = [...renamed].filter(([from, to]) => deleted.includes(from) && isNewTestCode(to));
    const lost = deleted.filter((path) => !renamed.has(path));
    const found = [...changed].filter((path) => isNewTestCode(path) && ![...renamed.values()].includes(path));
    const movedSource = new Map([...followed, ...(0,moves/* movesAmong */.X)(lost, found, base.index, head.index)]);
    const stillSource = new Set(movedSource.values());
    // One in a folder of fixtures may be a test's input, so only that of the features counts.
    const describesFeatures = (path) => /(^|\/)README(\.(md|rst|adoc|txt))?$/.test(path) &&
        !(0,test_change/* isData */.$V)(path) &&
        head.index.below(external_node_path_.posix.dirname(path)).some(scenario/* isFeature */.lQ);
    const roleOf = (path) => {
        const role = stillSource.has(path) ? 'source' : trusted(path);
        if (changed.has(path) && describesFeatures(path) && otherFiles.treatmentOf(path) === 'not-read')
            return 'other';
        return role === 'other' && changed.has(path) && otherFiles.treatmentOf(path) === 'test'
            ? 'test'
            : role;
    };
    const isSupport = (path) => roleOf(path) === 'test' && [base, head].every((side) => side.placed(path) !== 'test');
    return { roleOf, changed, otherFiles, movedSource, isSupport };
}
/**
 * `forRunner` are judged through the runner's arguments, and `installing` say how dependencies are
 * installed.
 */
function remainingFiles({ roleOf, changed, otherFiles }, forRunner, installing) {
    const paths = [...changed]
        .filter((path) => roleOf(path) === 'other' && !forRunner.includes(path))
        .sort();
    const resources = paths.filter((path) => otherFiles.treatmentOf(path) === 'resource');
    const installs = (path) => installing.includes(path) || otherFiles.treatmentOf(path) === 'dependencies';
    const exempt = paths.filter((path) => !resources.includes(path));
    return {
        resources,
        exemptFiles: exempt.map((file) => ({
            file,
            reason: installs(file) ? 'dependencies' : 'not-read',
        })),
    };
}

// EXTERNAL MODULE: ./src/project/settings/view.ts
var view = __webpack_require__(2258);
;// CONCATENATED MODULE: ./src/project/settings/other-suites.ts








/**
 * A folder can hold the suites of two frameworks. Unless the team has chosen one, a change to the
 * suite that detection left out would pass with nothing run.
 */
function refuseChangeToOtherSuite(gated, trees, directory, changed) {
    for (const name of framework_names/* frameworkNames */.b.filter((one) => one !== gated)) {
        const other = frameworks/* frameworks */.I[name];
        const tests = trees
            .filter((files) => other.isUsedBy((0,view/* viewOf */.d)(files, directory)))
            .filter((files) => glueOf(other, files).length > 0)
            .map((files) => belongsTo(other, frameworks/* frameworks */.I[gated], files, directory));
        if (tests.length === 0)
            continue;
        tests.push((0,settings_roles/* configChanges */.oR)(trees, directory, other));
        const file = [...changed].find((path) => tests.some((holds) => holds(path)));
        if (file)
            throw new problem/* Problem */.A('usage', `Both ${gated} and ${name} suites are here, and ${file} may belong to the second.`, 'Choose one with --framework, or with framework in the settings file of the base. ' +
                'To gate both, run Killgate once for each.');
    }
}
/** A test file is taken to belong with the nearest step definitions. */
function belongsTo(framework, rival, files, directory) {
    const roleOf = (0,settings_roles/* rolesIn */.t4)(files, directory, framework.conventions((0,view/* viewOf */.d)(files, directory)), framework);
    const [own, rivals] = [glueOf(framework, files), glueOf(rival, files)];
    return (path) => {
        if (!files.has(path) || roleOf(path) !== 'test')
            return false;
        if (own.includes(path))
            return true;
        for (let folder = external_node_path_.posix.dirname(path); folder !== '.'; folder = external_node_path_.posix.dirname(folder)) {
            const isInside = (glue) => glue.startsWith(`${folder}/`);
            if (rivals.some(isInside))
                return (0,scenario/* isFeature */.lQ)(path) && own.some(isInside);
            if (own.some(isInside))
                return true;
        }
        return (0,scenario/* isFeature */.lQ)(path);
    };
}
function glueOf({ glue, language }, files) {
    return [...files].flatMap(([path, file]) => external_node_path_.posix.extname(path) in language.grammars && glue.test((0,model_file/* textOf */.b6)(file)) ? path : []);
}

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
;// CONCATENATED MODULE: ./src/project/settings/oversized.ts







/** Refuses what is past a limit before anything is parsed or run. */
function refuseOversized(files, roleOf, language) {
    const parsed = [...files].filter(([path]) => roleOf(path) === 'source' ||
        (roleOf(path) === 'test' && ((0,scenario/* isFeature */.lQ)(path) || (0,external_node_path_.extname)(path) in language.grammars)));
    const [path, file] = parsed.find(([, { content }]) => content.length > limits/* limits */.F.codeFileBytes) ?? [];
    if (path && file) {
        throw new problem/* Problem */.A('usage', `${path} has ${(0,limits/* megabytes */.i)(file.content.length)}, ` +
            `and the limit for source and test code is ${(0,limits/* megabytes */.i)(limits/* limits */.F.codeFileBytes)}.`, roleOf(path) === 'source'
            ? 'Split it, or leave it out of `source` with a glob that starts with !.'
            : 'Split it.');
    }
    const bytes = (0,collections/* sum */.cz)(parsed.map(([path, { content }]) => (roleOf(path) === 'source' ? content.length : 0)));
    if (bytes > limits/* limits */.F.sourceBytes) {
        throw new problem/* Problem */.A('usage', `The source has ${(0,limits/* megabytes */.i)(bytes)}, and the limit is ${(0,limits/* megabytes */.i)(limits/* limits */.F.sourceBytes)}.`, 'Narrow `source` to the code that this suite tests.');
    }
    const rows = (0,collections/* sum */.cz)(parsed.map(([path, file]) => ((0,scenario/* isFeature */.lQ)(path) ? tableRows(file) : 0)));
    if (rows > limits/* limits */.F.rows) {
        throw new problem/* Problem */.A('usage', `The feature files have ${(0,wording/* counted */.hS)(rows, 'table row')}, ` +
            `and the limit is ${(0,wording/* counted */.hS)(limits/* limits */.F.rows, 'row')}.`, 'Split the suite into folders, and gate each with a `working-directory` of its own.');
    }
}
function tableRows(file) {
    return (0,model_file/* textOf */.b6)(file).match(/^[ \t]*\|/gm)?.length ?? 0;
}

// EXTERNAL MODULE: ./src/project/settings/schema.ts + 2 modules
var schema = __webpack_require__(8012);
;// CONCATENATED MODULE: ./src/project/settings/load.ts





















/** `chosen` settles a tie. */
function detect(project, chosen) {
    const used = framework_names/* frameworkNames */.b.filter((name) => frameworks/* frameworks */.I[name].isUsedBy(project));
    if (chosen && used.includes(chosen))
        return chosen;
    const preferred = used.filter((name) => !frameworks/* frameworks */.I[name].secondChoice);
    const [first, second] = preferred.length > 0 ? preferred : used;
    if (!second)
        return first;
    throw new problem/* Problem */.A('usage', `Both ${first} and ${second} suites are here.`, 'Choose one with --framework or --working-directory.');
}
function undetected() {
    throw new problem/* Problem */.A('usage', `No suite was found for ${framework_names/* frameworkNames */.b.join(' or ')}.`, "Run Killgate in the suite's folder, or name it with --working-directory, " +
        'or name its framework with --framework.');
}
function complete(project, name, layers) {
    const framework = frameworks/* frameworks */.I[name];
    const { tests, ...conventions } = framework.conventions(project);
    if (!framework.drivesBrowser && (0,view/* drivesBrowser */.U)(framework, project))
        conventions.source.push(...(0,pages/* pageScripts */.yv)(project).map(layout/* literalGlob */.Iq));
    const settings = (0,file/* merge */.h1)(conventions, ...layers, { framework: name });
    return { ...settings, tests: [...tests, ...(settings.tests ?? [])] };
}
/** The configuration of one tree, which is trusted as it is. */
function configure(files, directory, overrides) {
    const project = (0,view/* viewOf */.d)(files, directory);
    const layers = [(0,file/* writtenIn */.Xs)(files, directory, '') ?? {}, (0,file/* readOverrides */.iP)(overrides)];
    const detected = complete(project, (0,file/* merge */.h1)(...layers).framework ?? detect(project) ?? undetected(), layers);
    const framework = frameworks/* frameworks */.I[detected.framework];
    const commands = new Commands((0,loading/* indexOf */.qh)(files), directory, framework);
    const settings = {
        ...detected,
        'runner-args': usualArguments(sideOf(detected, layers, commands), commands.usual()),
    };
    const { roleOf, index, configFiles, runnerWords } = (0,settings_roles/* treeRoles */.qp)(files, directory, settings, framework);
    const links = linksIn(files);
    const others = new OtherFiles({
        indexes: [index, index],
        roleOf,
        links,
        directory,
        framework,
        configFiles,
        runnerWords,
    });
    refuseOversized(files, roleOf, framework.language);
    return {
        settings,
        framework,
        roleOf,
        runner: (0,settings_runner/* runnerOf */.mv)(settings),
        mayBeRead: (path) => others.mayBeRead(path),
    };
}
function sideOf(settings, layers, commands) {
    return {
        line: settings['runner-args'],
        isExplicit: layers.some((layer) => 'runner-args' in layer),
        commands,
    };
}
const wallNames = ['sandbox', 'network', 'tools'];
/**
 * A pull request may narrow its sandbox. With a wider one, its code could reach the job's token or
 * its services.
 */
function sandboxOf(base, head) {
    return {
        sandbox: head.sandbox === 'docker' ? 'docker' : base.sandbox,
        network: head.network && base.network,
        tools: head.tools === 'image' ? 'image' : base.tools,
    };
}
/** The configuration of a pull request: policy from its base, and how to build from its head. */
function configureGate(base, head, directory, overrides, renamed = new Map()) {
    const flags = (0,file/* readOverrides */.iP)(overrides);
    const [baseFile, headFile] = [
        (0,file/* writtenIn */.Xs)(base, directory, ' at base'),
        (0,file/* writtenIn */.Xs)(head, directory, ''),
    ];
    const [baseView, headView] = [(0,view/* viewOf */.d)(base, directory), (0,view/* viewOf */.d)(head, directory)];
    const chosen = (0,file/* merge */.h1)(headFile ?? {}).framework;
    const named = (0,file/* merge */.h1)(baseFile ?? {}, flags).framework;
    const name = named ?? detect(baseView, chosen) ?? chosen ?? detect(headView) ?? undetected();
    const framework = frameworks/* frameworks */.I[name];
    const [baseLayers, headLayers] = [
        [baseFile ?? {}, flags],
        [headFile ?? {}, flags],
    ];
    const [baseSettings, headSettings] = [
        complete(baseView, name, baseLayers),
        complete(headView, name, headLayers),
    ];
    const changed = changedPaths(base, head);
    if (!named)
        refuseChangeToOtherSuite(name, [base, head], directory, changed);
    const commandsIn = (files) => new Commands((0,loading/* indexOf */.qh)(files), directory, framework);
    const [baseSide, headSide] = [
        sideOf(baseSettings, baseLayers, commandsIn(base)),
        sideOf(headSettings, headLayers, commandsIn(head)),
    ];
    const args = gateArguments(baseSide, headSide, changed);
    const atBase = { ...baseSettings, 'runner-args': args.base };
    const atHead = { ...headSettings, 'runner-args': args.head };
    const { source, tests } = baseFile ? complete(headView, name, baseLayers) : atHead;
    const trees = {
        base: (0,settings_roles/* treeRoles */.qp)(base, directory, atBase, framework),
        head: (0,settings_roles/* treeRoles */.qp)(head, directory, { ...atHead, source, tests }, framework),
    };
    const roles = gateRoles({ ...trees, directory, framework, renamed, isSettled: baseFile !== undefined }, changed);
    const { roleOf, otherFiles } = roles;
    refuseOversized(head, roleOf, framework.language);
    const isReadByTests = (variable) => otherFiles.testsMention(variable);
    const commandFiles = (0,collections/* unique */.Am)([...baseSide.commands.files, ...headSide.commands.files]).filter((file) => changed.has(file));
    const variables = changedVariables(commandFiles, [trees.base.index, trees.head.index], isReadByTests);
    // A first settings file says how the suite has been run all along. Its tags could also hide
    // scenarios, so they stay out.
    const asAlways = baseFile
        ? atBase
        : { ...complete(baseView, name, headLayers), 'runner-args': args.base };
    // So do the variables that test code reads, unless the base's cannot run without them.
    const harmless = asAlways.env.filter((entry) => !isReadByTests(entry.slice(0, entry.indexOf('='))));
    const runner = (0,settings_runner/* runnerOf */.mv)({ ...atHead, env: [...variables.head, ...atHead.env] });
    const baseRunner = (0,settings_runner/* runnerOf */.mv)({
        ...asAlways,
        env: [...variables.base, ...(baseFile ? [] : harmless), ...atBase.env],
    });
    const ownRunner = (0,settings_runner/* runnerOf */.mv)({ ...asAlways, env: [...variables.base, ...asAlways.env] });
    const policy = Object.fromEntries(schema/* policyNames */.p8.map((key) => [key, atBase[key]]));
    const differs = (key) => JSON.stringify(baseFile?.[key]) !== JSON.stringify(headFile?.[key]);
    const walls = sandboxOf(atBase, atHead);
    const inDirectory = (names) => names.map((one) => external_node_path_.posix.join(directory, one));
    const forRunner = [
        ...args.files,
        ...variables.files,
        ...inDirectory([...file/* settingsFileNames */.Oj, 'package.json']),
    ];
    const installing = [
        atHead.dockerfile ?? [],
        ['setup', 'image', 'dockerfile'].some(differs) ? file/* settingsFileNames */.Oj : [],
    ];
    return {
        settings: { ...atHead, ...policy, ...walls, name: baseFile ? atBase.name : atHead.name },
        framework,
        roleOf,
        runner,
        baseRunner,
        ownRunner,
        mayBeRead: (path) => otherFiles.mayBeRead(path),
        isSupport: roles.isSupport,
        movedSource: roles.movedSource,
        ...remainingFiles(roles, (0,external_node_util_.isDeepStrictEqual)(runner, baseRunner) ? [] : forRunner, inDirectory(installing.flat())),
        firstSettings: !baseFile && headFile !== undefined,
        ignored: [
            ...schema/* policyNames */.p8.filter(differs),
            ...wallNames.filter((key) => walls[key] !== atHead[key]),
        ],
    };
}


/***/ }),

/***/ 1745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HS: () => (/* binding */ listsDependencies),
/* harmony export */   Yh: () => (/* binding */ isManifest),
/* harmony export */   vo: () => (/* binding */ manifestExemption)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(323);


const lockFile = /.*[.-]lock(\.(json|ya?ml|toml)|b|file)?/;
const requirementsFile = /.*(requirements|constraints).*\.(txt|in)/;
const versionFile = /\.(nvmrc|tool-versions|\w+-version)/;
const dependencyFile = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  ^(${lockFile}|(npm-shrinkwrap\.json|gems\.(rb|locked)|Gemfile|Pipfile|setup\.py|pom\.xml
  |gradle\.properties|(gradle|mvn)w(\.\w+)?)|.*\.(gemspec|gradle(\.kts)?|versions\.toml)
  |go\.(mod|sum|work(\.sum)?)|pnpm-workspace\.yaml|environment\.ya?ml
  |${requirementsFile}|${versionFile})$`;
const dependencyFolder = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  (^|\/)(vendor|node_modules|\.yarn|(gradle|\.mvn)\/wrapper)\/
  |(^|\/)requirements\/[^/]+\.(txt|in)$`;
const dependencyKey = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  ependencies|^(overrides|resolutions|engines|packageManager|pnpm|volta|workspaces
  |require(-dev)?|conflict|replace|provide|repositories|minimum-stability|prefer-stable|extra)$`;
/** Scripts count by what they start, and `autoload-dev` as the runner's configuration. */
const idleKey = (0,_model_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pattern */ .T) `
  ^(name|version|description|keywords|authors?|contributors|maintainers|license|homepage
  |repository|bugs|funding|support|suggest|private|files|types|typings|sideEffects
  |publishConfig|scripts(-descriptions)?|autoload-dev|eslint\w+|prettier|xo|husky|lint-staged
  |simple-git-hooks|commitlint|release|renovate|browserslist|jest|mocha|ava|nyc|c8)$`;
const dependencySection = /^\[+(project|build-system|dependency-groups|options|tool\.(poetry|uv|pdm))\b/;
/** A manifest's parts, by key or by heading. Undefined if it cannot be read. */
function partsOf(path, text) {
    if (!path.endsWith('.json'))
        return new Map(text.split(/^(?=\[)/m).map((part) => [part.split('\n')[0] ?? '', part.trim()]));
    try {
        return new Map(Object.entries(JSON.parse(text || '{}')).map(([key, value]) => [key, JSON.stringify(value)]));
    }
    catch {
        return undefined;
    }
}
function isManifest(path) {
    return /(^|\/)((package|composer)\.json|pyproject\.toml|setup\.cfg|tox\.ini)$/.test(path);
}
function listsDependencies(path) {
    return dependencyFile.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) || dependencyFolder.test(path);
}
/**
 * Why a change to a manifest needs no run, or undefined if it does. `isAskedFor` says whether code
 * names a section.
 */
function manifestExemption(path, texts, isAskedFor) {
    const [before, after] = texts.map((text) => partsOf(path, text));
    if (!before || !after)
        return undefined;
    const changed = [...before.keys(), ...after.keys()].filter((key) => before.get(key) !== after.get(key));
    const isJson = path.endsWith('.json');
    const isDependency = (key) => (isJson ? dependencyKey : dependencySection).test(key) ||
        (key === 'config' && path.endsWith('composer.json'));
    const isRead = (key) => isJson ? !idleKey.test(key) : isAskedFor(/^\[+(?:tool[.:])?([\w-]+)/.exec(key)?.[1] ?? '');
    if (changed.some((key) => !isDependency(key) && isRead(key)))
        return undefined;
    return changed.some(isDependency) ? 'dependencies' : 'not-read';
}


/***/ }),

/***/ 3541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ movesAmong)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);

const linesOf = (text) => new Set(text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /\w.*\W.*\w/.test(line)));
/**
 * The new file that holds most of each deleted one, by the deleted one's path. git does not follow
 * a file to a path that is untracked, or one that grew much on the way.
 */
function movesAmong(deleted, added, base, head) {
    const moves = new Map();
    const free = new Map(deleted.length > 0 ? added.map((path) => [path, linesOf(head.text(path))]) : []);
    for (const path of deleted) {
        const lines = linesOf(base.text(path));
        const [best] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sortBy */ .Ul)(free, ([, other]) => -(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedCount */ .tv)(lines, other));
        if (!best || (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedCount */ .tv)(lines, best[1]) * 2 <= lines.size)
            continue;
        moves.set(path, best[0]);
        free.delete(best[0]);
    }
    return moves;
}


/***/ }),

/***/ 4339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   VZ: () => (/* binding */ isPassedOver),
/* harmony export */   pd: () => (/* binding */ foldersOf),
/* harmony export */   sF: () => (/* binding */ readersIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _languages_loading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4895);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5791);
/* harmony import */ var _model_scenario_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8003);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6476);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1745);






const unitTest = /(^|\/)test_[^/]*\.py$|[._](test|spec)\.\w+$|Test\.(java|php)$/;
const configuration = /\.(jsonc?|ya?ml|toml|ini|cfg|properties|xml|sh)$|(^|\/)\.env[^/]*$/;
/**
 * A unit test that the runner does not load by itself. One with no folder of its own, such as
 * pytest, loads them all.
 */
function isPassedOver(path, text, { alwaysLoaded, glue }) {
    return (alwaysLoaded !== undefined &&
        unitTest.test(path) &&
        !alwaysLoaded.test(path) &&
        !glue.test(text()));
}
function readerOf(path, text, isCode, isTest) {
    const bare = text.replace(/^\s*(#(?!\[)|\/\/(?!go:embed)|\/?\*).*/gm, '');
    const quoted = isCode
        ? (0,_languages_loading_js__WEBPACK_IMPORTED_MODULE_1__/* .captures */ .Ms)(bare, /(?=(?:["'`]|go:embed )([^"'`\n]{1,200})(?:["'`]|$))/gm)
        : [bare];
    // In a sentence or a command line, only what has a slash or an extension could be a path.
    const words = quoted.flatMap((one) => /\s/.test(one)
        ? one.split(/[\s"'=,|()[\]]+/).filter((word) => /\w[./]\w|^\.\w/.test(word))
        : one);
    return { path, isTest, text, words: new Set(words.filter((word) => !word.includes('://'))) };
}
/**
 * The files that a run of one tree loads: source, test code but for unit tests, whatever those
 * import, and the configuration that they name.
 */
function readersIn(index, roleOf, directory, framework, seeds) {
    const isCode = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path) in framework.language.grammars;
    const isUnitTest = (path) => unitTest.test(path) && !framework.glue.test(index.text(path));
    const isLoaded = (path) => (isCode(path) || (0,_model_scenario_js__WEBPACK_IMPORTED_MODULE_5__/* .isFeature */ .lQ)(path)) && roleOf(path) !== 'other' && !isUnitTest(path);
    const paths = new Set([...index.below('.').filter(isLoaded), ...seeds]);
    const readers = [];
    for (const path of paths) {
        // A manifest names its README, which no run reads for that.
        const text = (0,_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .isManifest */ .Yh)(path)
            ? (framework.configIn(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), () => index.text(path)) ?? '')
            : index.text(path);
        const reader = readerOf(path, text, isCode(path), roleOf(path) === 'test');
        readers.push(reader);
        const named = [...reader.words]
            .filter((word) => configuration.test(word) || isCode(word))
            .flatMap((word) => index.endingWith(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(word)));
        const imported = isCode(path) ? framework.loading.importsOf(path, index) : [];
        for (const file of [
            ...imported,
            ...named.filter((one) => !(0,_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .isForOthers */ .FN)(one, directory) && names(reader, one, { directory, anywhere: true })),
        ]) {
            if (!(0,_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .listsDependencies */ .HS)(file))
                paths.add(file);
        }
    }
    return readers;
}
/** The parts of a word that are spelled out: `${root}/data/*.json` gives `data`. */
function fixedPart(word) {
    const parts = word
        .replace(/^\w+:/, '')
        .split('/')
        .filter((part) => !/^\.{0,2}$/.test(part));
    const isFixed = (part) => !/[*{}$%<]/.test(part);
    const rest = parts.slice(Math.max(0, parts.findIndex(isFixed)));
    const end = rest.findIndex((part) => !isFixed(part));
    return rest.slice(0, end < 0 ? undefined : end).join('/');
}
/** Whether one of the reader's words leads to the file or folder. */
function names(reader, place, { directory, anywhere }) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(place);
    if (!reader.text.includes(name))
        return false;
    return [...reader.words].some((word) => {
        const fixed = word.includes(name) ? fixedPart(word) : '';
        if (!fixed || !`/${place}`.endsWith(`/${fixed}`))
            return false;
        const start = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(place.slice(0, -fixed.length), '.');
        if ((0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(reader.path, start) || (0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(`${directory}/`, start))
            return true;
        // The last is for join(root, 'shared', 'limits.json').
        return ((anywhere && (0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(`${start}/`, directory || '.')) ||
            reader.words.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(start)));
    });
}
/** The folders that hold a file, from the top. */
function foldersOf(path) {
    return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}


/***/ }),

/***/ 358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oR: () => (/* binding */ configChanges),
  t4: () => (/* binding */ rolesIn),
  fX: () => (/* binding */ runnerConfig),
  qp: () => (/* binding */ treeRoles)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/languages/loading.ts
var languages_loading = __webpack_require__(4895);
// EXTERNAL MODULE: ./src/languages/pages.ts
var pages = __webpack_require__(1735);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/file.ts
var model_file = __webpack_require__(5791);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/model/scenario.ts
var scenario = __webpack_require__(8003);
// EXTERNAL MODULE: ./src/model/pattern.ts
var pattern = __webpack_require__(323);
;// CONCATENATED MODULE: ./src/project/settings/helpers.ts


const helperPath = (0,pattern/* patternWith */.L)('i') `
  (^|\/)(testing|test[-_]?(utils?|helpers?|support|kit|doubles?)
  |fakes|mocks|__mocks__|page[-_]?objects?)(\/|\.\w+$)`;
const fixturePath = /(^|[/._-])fixtures?(\/|\.\w+$)|Fixtures?\.\w+$/;
const checksPath = /(assert(ion)?s?|expectations?|matchers?|helpers?|checks)\.\w+$/i;
const helpers_double = (0,pattern/* pattern */.T) `
  ^_?(fake|stub|mock|dummy|spy)([A-Z_]|$)
  |^(Fake|Stub|Mock|Dummy|Spy)[A-Z]|[a-z](Fake|Stub|Mock|Spy)$`;
const drivesBrowser = (0,pattern/* patternWith */.L)('i') `
  \b(selenium|playwright|puppeteer|webdriver
  |find_?element|locator\(|get_?by_?(role|text|test_?id))`;
const assertionCall = /(^|[\s{;:(>])(assert(?!ion)\w*[\s.(]|Assert\w*(::|\.)|expect\s*\()/;
const assertion = (0,pattern/* pattern */.T) `${assertionCall}|\bAssertion\w*(Error|Exception)\b`;
const failure = /\b(raise|throw|panic)\b|\breturn (fmt\.Errorf|errors\.New)\(/;
const comparesTwo = /(?=.*\b(actual|got))(?=.*\b(expected|want))|\b([aA]ssert|[eE]xpect)[A-Z_]/;
const givesValue = /\b(return|yield)[ \t]+(?!nil\b|None\b|if\b|unless\b|fmt\.Errorf|errors\.New)[^\s;}]/;
const changesState = /(\b(self|this)(\.|->)|@)\w+\s*[-+*]?=(?!=)/;
/** The patterns would take minutes over a line of minified code. */
const longestLine = 300;
/** The lines of each function, from its heading on. */
function functionsIn(text, { functionStart }) {
    const functions = [];
    let open;
    const lines = text.split(/\r?\n/).map((line) => line.slice(0, longestLine));
    for (const line of lines.filter((one) => !/^\s*(#|\/\/|\/?\*|$)/.test(one))) {
        const isInside = open && (indentOf(line) > indentOf(open[0] ?? '') || /^\s*[{)]/.test(line));
        if (isInside)
            open?.push(line);
        else
            open = functionStart.test(line) ? [line] : undefined;
        if (open && !isInside)
            functions.push(open);
    }
    return functions;
}
const indentOf = (line) => line.search(/\S/);
/**
 * A check ends with what may fail, where source asserts first and then does its work. Source
 * validates by raising too, so there a name must also say that it compares.
 */
function isCheck(lines, path) {
    const [heading = ''] = lines;
    const body = lines.join('\n');
    if (givesValue.test(body) || changesState.test(body))
        return false;
    const mayRaise = comparesTwo.test(heading) || checksPath.test(path);
    const last = lines.findLastIndex((line) => assertion.test(line) || (mayRaise && failure.test(line)));
    const goesOn = (line) => indentOf(line) <= indentOf(lines[last] ?? '') && !/^\s*([)\]}{]|end\b|return\b)/.test(line);
    return last >= 0 && !lines.slice(last + 1).some(goesOn);
}
/**
 * Whether a file holds what only tests need: checks, doubles, fixtures or page objects. Who imports
 * it is not asked.
 */
function looksLikeHelper(path, text, loading) {
    if (helperPath.test(path) || loading.testLibrary.test(text))
        return true;
    const classes = (0,languages_loading/* captures */.Ms)(text, /^[ \t]*(?:(?:export|default|public|final|abstract)\s+)*(?:class|type)\s+(\w+)/gm);
    if (classes.length > 0 && classes.every((name) => helpers_double.test(name)))
        return true;
    if (classes.some((name) => /Page(Object)?$/.test(name)) && drivesBrowser.test(text))
        return true;
    // A league has fixtures too, and rules for them.
    if (fixturePath.test(path) &&
        !/\b(if|unless|for|while|switch|case)\b/.test(text.replace(/(#|\/\/|\*).*/g, '')))
        return true;
    const functions = functionsIn(text, loading);
    const checks = functions.filter((lines) => isCheck(lines, path));
    return (checks.length > 0 &&
        checks.length * 2 >
            functions.filter(([heading = '']) => !/\bprivate\b|\s_\w/.test(heading)).length);
}

;// CONCATENATED MODULE: ./src/project/settings/loaded.ts





/** Even the smallest application can have this many. */
const fewHelpers = 4;
/**
 * The files that the runner is told to load. A folder or a glob counts if it holds steps or
 * features.
 */
function namedFiles({ index, directory, framework, roleOf, instructions }) {
    const words = instructions.flatMap((text) => text.replace(/%paths\.base%|\$\{__dirname\}/g, '.').match(/(\{[\w,]+\}|[\w@.*/-])+/g) ?? []);
    const isOfSuite = (path) => (0,scenario/* isFeature */.lQ)(path) || (isCode(path, framework) && framework.glue.test(index.text(path)));
    // The marks of a block comment would be globs for every file.
    const paths = words.filter((word) => /[./]/.test(word) && !/^(\/\*+|\*+\/)$/.test(word));
    return [...new Set(paths)].flatMap((word) => {
        const path = external_node_path_.posix.join(directory, word, '.');
        // The steps of a folder of features are loaded with them.
        const place = /^(.*\/)?features(?=\/)/.exec(path)?.[0] ?? path;
        if ((0,model_file/* isWithin */.UO)(`${directory}/`, place))
            return [];
        const exact = [
            path,
            ...Object.keys(framework.language.grammars).map((ending) => path + ending),
        ].filter(index.has);
        const { base, isGlob } = picomatch_default().scan(place);
        const matches = picomatch_default()(isGlob ? place : '**', { dot: true });
        const inside = index.below(base || '.').filter((file) => matches(file));
        const others = inside.filter((file) => roleOf(file) !== 'source');
        // A configuration also names the application's own entry.
        const isForTests = (file) => roleOf(file) !== 'source' ||
            looksLikeHelper(fromDirectory(file, directory), index.text(file), framework.loading);
        const loaded = exact.filter((file) => (isCode(file, framework) || (0,scenario/* isFeature */.lQ)(file)) && isForTests(file));
        return [...loaded, ...(others.some(isOfSuite) ? others : [])];
    });
}
/** The folders above the project say nothing of a file in it. */
function fromDirectory(path, directory) {
    return external_node_path_.posix.relative(`/${directory}`, `/${path}`);
}
function isCode(path, { language }) {
    return (0,external_node_path_.extname)(path) in language.grammars;
}
/**
 * The test code that no glob names: what the runner is told to load, and the helpers that test code
 * imports.
 */
function loadedTestCode(layout) {
    const { index, directory, framework, roleOf, configFiles } = layout;
    const { loading, glue } = framework;
    const all = index.below('.');
    const found = new Set(namedFiles(layout));
    const canImport = (path) => isCode(path, framework) || path.endsWith('.properties');
    const tests = new Set([...all.filter((path) => roleOf(path) === 'test'), ...found]
        .filter(canImport)
        .concat(configFiles));
    const turnedDown = new Set();
    for (const importer of tests) {
        for (const path of loading.importsOf(importer, index)) {
            if (tests.has(path) || turnedDown.has(path) || !isCode(path, framework))
                continue;
            const text = index.text(path);
            const isBesideSteps = roleOf(path) === 'other' && found.has(importer) && (0,model_file/* isWithin */.UO)(path, external_node_path_.posix.dirname(importer));
            const isTest = isBesideSteps ||
                glue.test(text) ||
                looksLikeHelper(fromDirectory(path, directory), text, loading);
            for (const set of isTest ? [tests, found] : [turnedDown])
                set.add(path);
        }
    }
    return withoutSource(found, all.filter((path) => roleOf(path) === 'source'), layout);
}
/**
 * What source imports is source, whatever it looks like. So is all of a project that is a library
 * for tests.
 */
function withoutSource(found, source, { index, directory, framework }) {
    const doubtful = source.filter((path) => found.has(path));
    if (doubtful.length === 0)
        return found;
    const written = source.filter((path) => index.text(path).trim() !== '');
    const isHelper = (path) => found.has(path) ||
        looksLikeHelper(fromDirectory(path, directory), index.text(path), framework.loading);
    const others = written.filter((path) => !isHelper(path));
    const isForTests = others.length === 0 || written.length - others.length > Math.max(others.length, fewHelpers);
    const real = new Set(isForTests ? source : others);
    for (const path of real) {
        found.delete(path);
        for (const imported of framework.loading.importsOf(path, index))
            if (doubtful.includes(imported))
                real.add(imported);
    }
    return found;
}

// EXTERNAL MODULE: ./src/project/settings/runner.ts
var runner = __webpack_require__(3501);
// EXTERNAL MODULE: ./src/project/settings/view.ts
var view = __webpack_require__(2258);
;// CONCATENATED MODULE: ./src/project/settings/roles.ts










function matcher(globs, directory) {
    const root = globs.find((glob) => external_node_path_.posix.normalize(glob.replace(/^!/, '')) === '/');
    if (root)
        throw new problem/* Problem */.A('usage', `The glob "${root}" names no path.`, 'Write . for the whole working directory.');
    // A folder's name stands for all that is in it.
    const expand = (glob) => [
        external_node_path_.posix.normalize(glob).replace(/\/$/, ''),
        external_node_path_.posix.join(glob, '**'),
    ];
    const ignore = globs
        .filter((glob) => glob.startsWith('!'))
        .flatMap((glob) => expand(glob.slice(1)));
    const wanted = globs.filter((glob) => !glob.startsWith('!')).flatMap(expand);
    const matches = picomatch_default()(wanted, { dot: true, ignore });
    return (path) => matches(external_node_path_.posix.relative(`/${directory}`, `/${path}`));
}
/**
 * The runner's configuration in a file of the working directory, or of a folder above or below it
 * if the runner looks there.
 */
function runnerConfig(path, file, directory, framework) {
    const folder = external_node_path_.posix.dirname(path);
    const isAbove = folder === '.' || directory.startsWith(`${folder}/`);
    const isBelow = directory === '' || folder.startsWith(`${directory}/`);
    const isRead = folder === (directory || '.') ||
        (framework.readsConfigAbove && isAbove) ||
        (framework.readsConfigBelow && isBelow);
    return file && isRead ? framework.configIn(external_node_path_.posix.basename(path), () => (0,model_file/* textOf */.b6)(file)) : undefined;
}
/**
 * Whether the runner's configuration in a file differs between two trees, under its own name or
 * that of a link to it.
 */
function configChanges(trees, directory, framework) {
    const links = trees.flatMap((files) => [...files].flatMap(([name, { kind }]) => kind === 'link' ? [{ name, target: (0,model_file/* realPath */.Ye)(files, name) }] : []));
    const differs = (name) => {
        const [before, after] = trees.map((files) => runnerConfig(name, (0,model_file/* fileAt */.Wd)(files, name), directory, framework));
        return before !== after;
    };
    const targets = new Set(links.filter(({ name }) => differs(name)).map(({ target }) => target));
    return (path) => targets.has(path) || differs(path);
}
/** The runner's configuration: where it looks by itself, and what its arguments point it to. */
function configsOf(files, directory, framework, args) {
    const given = (0,languages_loading/* captures */.Ms)(args.join('\n'), /^(?:-c|--config(?:-file)?)[=\n](.+)/gm).map((name) => external_node_path_.posix.join(directory, name));
    const places = [directory, external_node_path_.posix.join(directory, 'config'), external_node_path_.posix.join(directory, '.config')];
    return [...files].flatMap(([path, file]) => {
        const place = places.find((one) => one === external_node_path_.posix.dirname(path)) ?? directory;
        const text = given.includes(path) ? (0,model_file/* textOf */.b6)(file) : runnerConfig(path, file, place, framework);
        return text === undefined ? [] : [{ path, text }];
    });
}
function treeRoles(files, directory, settings, framework) {
    const index = (0,languages_loading/* indexOf */.qh)(files);
    const placed = rolesIn(files, directory, settings, framework);
    const { args, env, build, serve = '' } = (0,runner/* runnerOf */.mv)(settings);
    const configs = configsOf(files, directory, framework, args);
    const configFiles = configs.map(({ path }) => path);
    const runnerWords = [...args, ...Object.values(env), build, serve].flatMap((text) => text.split(/[\s=]/));
    const instructions = [...args, ...Object.values(env), ...configs.map(({ text }) => text)];
    const loaded = loadedTestCode({
        index,
        directory,
        framework,
        roleOf: placed,
        instructions,
        configFiles,
    });
    // A file that `source` names in full is not second-guessed.
    for (const glob of settings.source)
        loaded.delete(external_node_path_.posix.join(directory, glob));
    const roleOf = (path) => (loaded.has(path) ? 'test' : placed(path));
    return { files, index, roleOf, placed, configFiles, runnerWords };
}
/** The role that each file of one tree has by its place and its own text. */
function rolesIn(files, directory, globs, framework) {
    const isTest = matcher(globs.tests, directory);
    const isSource = matcher(globs.source, directory);
    const isInside = matcher(['**'], directory);
    const linked = [...files].flatMap(([path, { kind }]) => kind === 'link' && isTest(path) ? [(0,model_file/* realPath */.Ye)(files, path)] : []);
    const hasPages = (0,view/* drivesBrowser */.U)(framework, (0,view/* viewOf */.d)(files, directory));
    const known = new Map();
    return (path) => (0,collections/* remember */.kY)(known, path, () => {
        if (isTest(path) || linked.includes(path))
            return 'test';
        const file = files.get(path);
        const isCode = (0,external_node_path_.extname)(path) in framework.language.grammars;
        if (isCode && runnerConfig(path, file, directory, framework) !== undefined)
            return 'test';
        if (isCode && file && isInside(path) && framework.glue.test((0,model_file/* textOf */.b6)(file)))
            return 'test';
        const canMutate = isCode || (hasPages && (0,pages/* languageOf */.eX)(path, framework.language));
        if (canMutate && isSource(path))
            return 'source';
        // Tests also link to the folder of the source, so that came first.
        return linked.some((folder) => path.startsWith(`${folder}/`)) ? 'test' : 'other';
    });
}


/***/ }),

/***/ 3501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   au: () => (/* binding */ onSourceOf),
/* harmony export */   mv: () => (/* binding */ runnerOf),
/* harmony export */   qI: () => (/* binding */ argumentsIn)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6591);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8734);


const remedy = 'Put that argument in single quotes.';
function wordsOf(line) {
    try {
        return (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.parse)(line, (name) => `$${name}`);
    }
    catch (error) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('usage', `The runner-args cannot be split into words: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, remedy);
    }
}
function argumentsIn(line) {
    return wordsOf(line).map((word) => {
        if (typeof word === 'string')
            return word;
        if ('pattern' in word)
            return word.pattern;
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Problem */ .A('usage', 'The runner-args hold a shell operator or comment.', remedy);
    });
}
function runnerOf(settings) {
    const args = argumentsIn(settings['runner-args']);
    const env = settings.env.map((entry) => [
        entry.slice(0, entry.indexOf('=')),
        entry.slice(entry.indexOf('=') + 1),
    ]);
    const served = settings.serve ? { serve: settings.serve, ports: settings['serve-ports'] } : {};
    return { args, env: Object.fromEntries(env), build: settings.build, ...served };
}
/** A reference runs on the head's source, which is built and served as the head says. */
function onSourceOf({ build, serve, ports }, reference) {
    return { ...reference, build, serve, ports };
}


/***/ }),

/***/ 2258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ drivesBrowser),
/* harmony export */   d: () => (/* binding */ viewOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _languages_pages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1735);
/* harmony import */ var _model_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5791);



function viewOf(files, directory) {
    const prefix = directory ? `${directory}/` : '';
    return {
        paths: [...files.keys()]
            .filter((path) => path.startsWith(prefix))
            .map((path) => path.slice(prefix.length)),
        above: directory ? directory.split('/').map((_, depth) => '../'.repeat(depth + 1)) : [],
        read: (path) => {
            const file = (0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .fileAt */ .Wd)(files, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, path));
            return file && (0,_model_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(file);
        },
    };
}
/** Whether the suite may run source in a page. */
function drivesBrowser(framework, project) {
    return (framework.drivesBrowser ?? _languages_pages_js__WEBPACK_IMPORTED_MODULE_1__/* .namesDriver */ .Rw)(project);
}


/***/ })

};
