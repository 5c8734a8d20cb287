// Bash as its own parse.y reads it, derived from tree-sitter-bash. ../README.md describes the tree.
//
// tree-sitter never merges parse states that differ in an external token. The zero-width
// `_word_end` and `_statement_end` give every word and statement one follow set, so their states
// exist once instead of once per context.

const stock = require('tree-sitter-bash/grammar');

const DECLARATION_KEYWORDS = ['declare', 'typeset', 'export', 'readonly', 'local'];
const RESERVED_WORDS = [
  'then', 'elif', 'else', 'fi', 'do', 'done', 'esac', '}', 'in', ']]',
  'if', 'for', 'select', 'while', 'until', 'case', 'function', 'coproc', 'time',
  '{', '!', '[[', '-p', '--',
];
const DEFAULT_OPERATORS = [':-', '-', ':=', '=', ':+', '+', ':?', '?'];
const OTHER_OPERATORS = ['#', '##', '%', '%%', '^', '^^', ',', ',,', '~', '~~', ':', '@', '*'];

const newlines = $ => repeat($._newline);
const redirect = $ => field('redirect', $._redirect);
const descriptor = $ => optional(field('descriptor', $.file_descriptor));

// Only statement sequences accept `_newline_after_error`, so recovery abandons a broken header such
// as `for x (` instead of waiting through the following lines for its `do`.
const lineEnd = $ => choice($._newline, $._newline_after_error);
const terminated = ($, statement) => seq(statement, choice(';', '&', lineEnd($), $._statement_end));
const sequenceOf = ($, item) => seq(repeat(lineEnd($)), item, repeat(choice(item, lineEnd($))));

const separated = (item, separator) => seq(item, repeat(seq(separator, item)));
const twoOrMore = item => seq(item, repeat1(item));
const wordPiece = $ => choice($._word_part, $._grouped_word_part);
const oneWord = ($, part, several) => choice(part, alias(several, $.concatenation));

const nested = (open, inside, close, kind) =>
  seq(alias(open, kind), repeat(inside), alias(close, kind));

const expansionBody = ($, defaultValue) => {
  const operand = optional(field('operand', $._operand));
  const substitution = [
    optional(field('operand', oneWord($, $._pattern_part, $._pattern_parts))),
    optional(seq('/', optional(field('replacement', $._operand)))),
  ];
  return choice(
    seq($._parameter, choice(
      seq(field('operator', choice(...DEFAULT_OPERATORS)), optional(field('operand', defaultValue))),
      seq(field('operator', choice(...OTHER_OPERATORS)), operand),
      seq(field('operator', choice('/', '/#', '/%')), ...substitution),
      seq(field('operator', '//'), optional($._slash_is_pattern_marker), ...substitution),
      optional($._foreign_syntax),
    )),
    $._foreign_syntax,
  );
};

// `program` is overridden, but must come first to remain the start rule.
const INHERITED_RULES = [
  'program', 'subshell', 'do_group', 'else_clause', 'command_name',
  'raw_string', 'translated_string', 'comment',
];

// The scanner recognises reserved words, so stock's keyword extraction (`word`) is dropped.
const base = {
  grammar: {
    ...stock.grammar,
    word: undefined,
    rules: Object.fromEntries(INHERITED_RULES.map(name => [name, stock.grammar.rules[name]])),
  },
};

module.exports = grammar(base, {
  name: 'bash',

  // In the order of `Token` in tokens.h. A marker is never emitted; it shows the scanner its place.
  externals: $ => [
    ...RESERVED_WORDS,
    ...DECLARATION_KEYWORDS,
    $._regex_operator,
    $._newline,
    $._newline_after_error,
    $._statement_end,
    $.word,
    $._word_text,
    $._text_before_group,
    $._word_end,
    $._array_key_start,
    $.variable_name,
    $.file_descriptor,
    $._close_descriptor,
    $.heredoc_start,
    $._indented_heredoc_start,
    $.heredoc_body,
    $.heredoc_end,
    '$',
    '${',
    '$[',
    '$(',
    '<(',
    '>(',
    $._substitution_end,
    $._brace_substitution_start,
    $._brace_substitution_end,
    $._arithmetic_expansion_start,
    $._arithmetic_command_start,
    $._short_name,
    $._braced_name,
    $.special_variable_name,
    $._length_prefix,
    $._index_start,
    $._foreign_syntax_start,
    $.string_content,
    $.heredoc_content,
    $.arithmetic_text,
    $._bracket_text,
    $._group_text,
    $._regex_text,
    $._operand_text,
    $._pattern_text,
    $._quoted_operand_text,
    $._literally_quoted_text,
    $._declaration_marker,
    $._slash_is_pattern_marker,
    $._unparsed,
  ],

  extras: $ => [$.comment, $.heredoc_body, $.heredoc_end, /[ \t]/, /\\\n/],
  conflicts: _ => [],
  supertypes: $ => [$._statement],
  inline: $ => [$._terminated_statement, $._redirect, $._literal, $._command, $._pipeline_command],

  rules: {
    program: $ => optional(choice($._optional_statements, $.heredoc_text)),

    // Statements

    _terminated: $ => terminated($, $._statement),
    _statements: $ => sequenceOf($, $._terminated),
    _optional_statements: $ => repeat1(choice($._terminated, lineEnd($))),
    _terminated_statement: $ => $._statements,
    _terminated_condition: $ => terminated($, field('condition', $._statement)),
    _conditions: $ => sequenceOf($, $._terminated_condition),

    _statement: $ => choice($.list, $._pipeline_command),
    _pipeline_command: $ => choice($.pipeline, $.negated_command, $.timed_command, $._command),

    _command: $ => choice(
      $.command,
      $.declaration_command,
      $._compound_command,
      $.redirected_statement,
      $.function_definition,
      $.coproc_command,
    ),

    _compound_command: $ => choice(
      $.compound_statement,
      $.subshell,
      $.if_statement,
      $.while_statement,
      $.for_statement,
      $.c_style_for_statement,
      $.case_statement,
      $.test_command,
      $.arithmetic_command,
    ),

    list: $ => seq(
      $._pipeline_command,
      repeat1(seq(choice('&&', '||'), newlines($), $._pipeline_command)),
    ),

    pipeline: $ => seq($._command, repeat1(seq(choice('|', '|&'), newlines($), $._command))),
    negated_command: $ => seq('!', optional($._pipeline_command)),
    timed_command: $ => seq('time', optional('-p'), optional('--'), optional($._pipeline_command)),

    coproc_command: $ => seq('coproc', choice(
      $.command,
      $.declaration_command,
      seq(optional(field('name', $._literal)), choice($._compound_command, $.redirected_statement)),
    )),

    redirected_statement: $ => seq(field('body', $._compound_command), repeat1(redirect($))),
    compound_statement: $ => seq('{', $._statements, '}'),

    if_statement: $ => seq(
      'if', $._conditions, 'then', $._statements,
      repeat($.elif_clause),
      optional($.else_clause),
      'fi',
    ),

    elif_clause: $ => seq('elif', $._conditions, 'then', $._statements),
    while_statement: $ => seq(choice('while', 'until'), $._conditions, field('body', $.do_group)),

    for_statement: $ => seq(
      choice('for', 'select'),
      field('variable', choice(alias($.word, $.variable_name), $._composite_word)),
      choice(
        seq(newlines($), 'in', repeat(field('value', $._literal)), choice(';', $._newline)),
        optional(';'),
      ),
      newlines($),
      field('body', choice($.do_group, $.compound_statement)),
    ),

    c_style_for_statement: $ => seq(
      'for', alias($._double_parenthesis, '(('), optional($._arithmetic), '))',
      optional(';'),
      newlines($),
      field('body', choice($.do_group, $.compound_statement)),
    ),

    case_statement: $ => seq(
      'case', field('value', $._literal), newlines($), 'in',
      repeat(choice($.case_item, $._newline)),
      optional(alias($.last_case_item, $.case_item)),
      'esac',
    ),

    case_item: $ => seq(
      $._case_patterns,
      optional($._optional_statements),
      choice(field('termination', ';;'), field('fallthrough', choice(';&', ';;&'))),
    ),

    last_case_item: $ => seq($._case_patterns, optional($._optional_statements)),
    _case_patterns: $ => seq(optional('('), separated(field('value', $._literal), '|'), ')'),

    function_definition: $ => seq(
      choice(
        seq('function', field('name', $._literal), optional(seq('(', ')'))),
        seq(field('name', $._literal), '(', ')'),
      ),
      newlines($),
      field('body', $._compound_command),
      repeat(redirect($)),
    ),

    // Conditional expressions

    test_command: $ => seq('[[', $._test_expression, ']]'),
    _test_expression: $ => separated($._test_term, choice('&&', '||')),

    _test_term: $ => seq(
      repeat(choice('!', $._newline)),
      choice(seq('(', $._test_expression, ')'), $._test_operands),
      newlines($),
    ),

    _test_operands: $ => seq($._literal, optional(choice(
      seq($._literal, optional($._literal)),
      seq(choice('<', '>'), $._literal),
      seq(alias($._regex_operator, $.word), $._regex),
    ))),

    _regex: $ => seq(oneWord($, $._regex_part, $._regex_parts), $._word_end),
    _regex_part: $ => choice(alias($._regex_text, $.word), $._quote_or_expansion),
    _regex_parts: $ => choice($._group, twoOrMore(choice($._regex_part, $._group))),

    // Simple commands

    command: $ => {
      const prefix = choice($.variable_assignment, redirect($));
      return choice(
        repeat1(prefix),
        seq(
          repeat(prefix),
          field('name', $.command_name),
          repeat(choice(field('argument', $._literal), redirect($))),
        ),
      );
    },

    declaration_command: $ => seq(
      choice(...DECLARATION_KEYWORDS),
      repeat(choice(
        $.variable_assignment,
        field('argument', $._literal),
        redirect($),
        $._declaration_marker,
      )),
    ),

    variable_assignment: $ => seq(
      field('name', choice($.variable_name, $.subscript)),
      choice('=', '+='),
      choice(
        field('value', $._literal),
        seq(optional(seq(field('value', $.array), repeat(wordPiece($)))), $._word_end),
      ),
    ),

    subscript: $ => seq(field('name', $.variable_name), '[', $._index),
    _index: $ => seq(optional(field('index', alias($._index_parts, $.concatenation))), ']'),
    _index_parts: $ => repeat1($._index_part),

    _index_part: $ => choice(
      alias($._bracket_text, $.word),
      $._quote_or_expansion,
      nested('[', $._index_part, ']', $.word),
    ),

    array: $ => seq('(', repeat(choice($._literal, $._keyed_element, $._newline)), ')'),
    _keyed_element: $ => seq(alias($._keyed_element_parts, $.concatenation), $._word_end),

    _keyed_element_parts: $ => seq(
      nested($._array_key_start, $._index_part, ']', $.word),
      repeat(wordPiece($)),
    ),

    // Redirections

    _redirect: $ => choice($.file_redirect, $.heredoc_redirect, $.herestring_redirect),

    file_redirect: $ => choice(
      seq(descriptor($), choice('<', '>', '>>', '>|', '<>'), field('destination', $._literal)),
      seq(choice('&>', '&>>'), field('destination', $._literal)),
      seq(
        descriptor($),
        choice('<&', '>&'),
        field('destination', choice($._literal, alias($._close_descriptor, $.word))),
      ),
    ),

    herestring_redirect: $ => seq(descriptor($), '<<<', $._literal),

    heredoc_redirect: $ => seq(descriptor($), choice(
      seq('<<', $.heredoc_start),
      seq('<<-', alias($._indented_heredoc_start, $.heredoc_start)),
    )),

    heredoc_text: $ => seq(';;<<', repeat(choice($.heredoc_content, $._quoted_expansion))),

    // Words

    _literal: $ => choice($.word, $._composite_word),
    _composite_word: $ => seq(choice($._word_part, $.concatenation), $._word_end),
    _word_part: $ => choice(alias($._word_text, $.word), $._quote_or_expansion),
    _grouped_word_part: $ => seq(alias($._text_before_group, $.word), $._group),

    concatenation: $ => choice($._grouped_word_part, twoOrMore(wordPiece($))),

    _group: $ => nested(
      '(', choice(alias($._group_text, $.word), $._quote_or_expansion, $._group), ')', $.word,
    ),

    _quote_or_expansion: $ => choice(
      $.string,
      $.raw_string,
      $.ansi_c_string,
      $.translated_string,
      $.expansion,
      $.process_substitution,
      $._substitution,
    ),

    _quoted_expansion: $ => choice(alias($._expansion_in_quotes, $.expansion), $._substitution),

    _substitution: $ => choice(
      $.simple_expansion,
      $.command_substitution,
      $.backtick_substitution,
      $.arithmetic_expansion,
    ),

    string: $ => seq('"', repeat(choice($.string_content, $._quoted_expansion)), '"'),
    ansi_c_string: _ => /\$(\\\n)*'([^'\\]|\\(.|\n))*'/,
    backtick_substitution: _ => /`([^`\\]|\\(.|\n))*`/,

    command_substitution: $ => choice(
      seq('$(', $._substitution_body),
      seq(alias($._brace_substitution_start, '${'), $._brace_substitution_body),
    ),

    process_substitution: $ => seq(choice('<(', '>('), $._substitution_body),
    _substitution_body: $ => seq(optional($._optional_statements), alias($._substitution_end, ')')),

    _brace_substitution_body: $ => seq(
      optional('|'), optional($._optional_statements), alias($._brace_substitution_end, '}'),
    ),

    // Parameter expansion

    simple_expansion: $ => seq(
      '$', choice(alias($._short_name, $.variable_name), $.special_variable_name),
    ),

    expansion: $ => seq('${', optional($._expansion_body), '}'),
    _expansion_in_quotes: $ => seq('${', optional($._expansion_body_in_quotes), '}'),
    _expansion_body: $ => expansionBody($, $._operand),

    _expansion_body_in_quotes: $ =>
      expansionBody($, oneWord($, $._quoted_operand_part, $._quoted_operand_parts)),

    _parameter: $ => seq(
      optional(field('prefix', choice(alias($._length_prefix, '#'), '!'))),
      field('name', choice(alias($._braced_name, $.variable_name), $.special_variable_name)),
      optional(seq($._index_start, '[', $._index)),
    ),

    _foreign_syntax: $ => seq($._foreign_syntax_start, field('operand', $._operand)),

    _operand: $ => oneWord($, $._operand_part, $._operand_parts),
    _operand_part: $ => choice(alias($._operand_text, $.word), $._quote_or_expansion),
    _operand_parts: $ => twoOrMore($._operand_part),
    _pattern_part: $ => choice(alias($._pattern_text, $.word), $._quote_or_expansion),
    _pattern_parts: $ => twoOrMore($._pattern_part),

    _quoted_operand_part: $ => choice(
      alias($._quoted_operand_text, $.word),
      $.string,
      $.ansi_c_string,
      $.translated_string,
      $._quoted_expansion,
    ),

    _quoted_operand_parts: $ => choice(
      $._literal_quotes,
      twoOrMore(choice($._quoted_operand_part, $._literal_quotes)),
    ),

    // In "${x:-'$(a)}'}" the single quotes hide the brace, yet they stay in the value and `a` runs.
    _literal_quotes: $ => nested(
      '\'', choice(alias($._literally_quoted_text, $.word), $._quoted_expansion), '\'', $.word,
    ),

    // Arithmetic

    arithmetic_command: $ => seq(alias($._double_parenthesis, '(('), optional($._arithmetic), '))'),

    arithmetic_expansion: $ => choice(
      seq(alias($._dollar_double_parenthesis, '$(('), optional($._arithmetic), '))'),
      seq('$[', optional($._bracket_arithmetic), ']'),
    ),

    // The scanner must end its token before it looks ahead, so the second parenthesis comes apart.
    _double_parenthesis: $ => seq($._arithmetic_command_start, $._second_parenthesis),
    _dollar_double_parenthesis: $ => seq($._arithmetic_expansion_start, $._second_parenthesis),
    _second_parenthesis: _ => /\(/,

    _arithmetic: $ => repeat1($._arithmetic_part),

    _arithmetic_part: $ => choice(
      $.arithmetic_text,
      $.string,
      $._quoted_expansion,
      nested('(', $._arithmetic_part, ')', $.arithmetic_text),
    ),

    _bracket_arithmetic: $ => repeat1($._bracket_arithmetic_part),

    _bracket_arithmetic_part: $ => choice(
      alias($._bracket_text, $.arithmetic_text),
      $._quote_or_expansion,
      nested('[', $._bracket_arithmetic_part, ']', $.arithmetic_text),
    ),
  },
});
