//! Text that has one reading.

use bag_of_tokens::{parse, parse_power};

#[track_caller]
fn reads(texts: &[&str], tokens: &[u32], power: Option<u32>) {
    let faults: Vec<String> = texts
        .iter()
        .map(|text| {
            (text, parse(text).map(|read| (read.tokens, read.power)).map_err(|error| error.to_string()))
        })
        .filter(|(_, read)| *read != Ok((tokens.to_vec(), power)))
        .map(|(text, read)| format!("{text:?} gave {read:?}"))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

const TOKENS: &[u32] = &[7, 45, 12];

#[test]
fn any_one_separator_parts_a_list() {
    let texts = [
        "7,45,12",
        "7, 45, 12",
        " 7  45 12 ",
        "7;45;12",
        "7; 45; 12;",
        "7\t45\t12",
        "7, 45, 12,",
        "7, 45,\n12",
        "7,45, 12",
        "7 45, 12",
        "- 7\n- 45\n- 12",
        "Tokens\n------\n7\n45\n12",
        "Hi, is this right?\n7 45 12",
        "score =\n7\n45\n12",
        "7, 45, 12.",
        "7\r\n45\r\n\r\n12\r\n",
        "7\r45\r12",
        "7,\n45,\n12",
        "7\u{2028}45\u{2028}12",
        "7,\u{a0}45,\u{a0}12",
    ];
    reads(&texts, TOKENS, None);
}

#[test]
fn brackets_and_quotes_may_wrap_it() {
    let texts = [
        "[7,45,12]",
        "[ 7 45 12 ]",
        "[\n  7,\n  45,\n  12,\n]",
        "[7 45\n 12]",
        "{7, 45, 12}",
        "(7, 45, 12)",
        "[7;45;12]",
        "\"7, 45, 12\"",
        "\"7,45,12\"",
        "\"7\",\"45\",\"12\"",
        "['7', '45', '12']",
        "\"[7,45,12]\"",
        "`[7,45,12]`",
        "```json\n[7,45,12]\n```",
        "array([ 7, 45, 12])",
        "nums = [7, 45, 12]",
        "values: 7 45 12",
        "[7, // cheap\n 45, # dear\n 12]",
    ];
    reads(&texts, TOKENS, None);
}

#[test]
fn korean_and_chinese_keyboards_are_understood() {
    reads(
        &[
            "７，４５，１２",
            "7、45、12",
            "【7，45，12】",
            "［7，\u{3000}45，12］",
            "“7”，“45”，“12”",
            "토큰은 7, 45, 12",
        ],
        TOKENS,
        None,
    );
    let whole = [
        "입력: 토큰 = [7,45,12], 파워 = 9\n출력: 1\n설명: 7을 앞면으로 냅니다.",
        "输入：tokens = [7,45,12], power = 9\n输出：1\n解释：可以使用令牌 0",
        "令牌：7，45，12\n能量：9。",
        "토큰 7, 45, 12 파워 9",
        "토큰: 7, 45, 12 / 파워: 9",
        "초기파워 9\n7 45 12",
        "输入\ntokens =\n[7,45,12]\npower =\n9\n输出\n0\n预期结果\n1",
    ];
    reads(&whole, TOKENS, Some(9));
}

#[test]
fn numbers_may_be_dressed_as_spreadsheets_and_code_dress_them() {
    reads(&["7.0\n45.00\n12.0000", "07, 45, 12", "\u{feff}7\u{200e}\n45\n12"], TOKENS, None);
    reads(&["\"4,500\"\n\"12\"", "\"4,500\"\n12", "[4_500, 12]"], &[4500, 12], None);
    reads(&["0, 4294967295"], &[0, u32::MAX], None);
}

#[test]
fn a_plain_comma_parts_tokens() {
    reads(&["1,500", "[1,500]", "1 500"], &[1, 500], None);
    reads(
        &[
            "100,200,300",
            "[100,200, 300]",
            "100 200 300",
            "100, 200 300",
            "\"100,200,300\"",
            "{\"tokens\": \"100,200,300\"}",
        ],
        &[100, 200, 300],
        None,
    );
}

#[test]
fn empty_brackets_in_a_string_or_a_type_are_no_list() {
    let texts = [
        r#"println!("{}", score(vec![7, 45, 12], 9));"#,
        r#"println!("score:\n{} of {}", score(vec![7, 45, 12], 9), all);"#,
        "print('[] {}'.format(score([7, 45, 12], 9)))",
        "let a = vec![7, 45, 12];\nlet p = 9;\nprintln!(\"{}\", score(a, p));",
        "int [] a = {7, 45, 12};\nint p = 9;",
        "int a [] = new int [] {7, 45, 12}; int p = 9;",
        "void main(String [] args) {\nscore(new int [] {7, 45, 12}, 9);\n}",
    ];
    reads(&texts, TOKENS, Some(9));
    let empty = [
        r#"println!("{}", score(vec![], 9));"#,
        "int [] a = {}; int p = 9;",
        r#"{"tokens": "[]", "power": 9}"#,
        r#"score("[]", 9)"#,
        "tokens are [] and power is 9",
    ];
    reads(&empty, &[], Some(9));
}

#[test]
fn a_bag_may_be_empty() {
    reads(&["", " \n", "\u{feff}", "[]", "[ ]", "tokens = []"], &[], None);
    reads(
        &["tokens = [], power = 9", "[]\n9", "f(vec![], 9)", "f(new int[]{}, 9)", "f([]int{}, 9)"],
        &[],
        Some(9),
    );
}

#[test]
fn labels_give_the_power() {
    let texts = [
        "tokens = [7,45,12], power = 9",
        "Input: tokens = [7,45,12], power = 9\nOutput: 1\nExplanation: Play token0 (7) face-up, and power = 2.\n1. tokens[1] costs 45",
        "Example 3:\n\nInput: tokens = [7,45,12], P = 9 Output: 1",
        "Example 3: Input: tokens = [7,45,12], power = 9",
        "TOKENS=[7,45,12] POWER=9.",
        "token = [7,45,12]\npower = 9",
        "power3 = 9\ntokens3 = [7,45,12]",
        "tokens: 7 45 12\npower: 9",
        "tokens 7 45 12 power 9",
        "Tokens\t7\t45\t12\nPower\t9",
        "tokens =\n[7,45,12]\npower =\n9",
        "Input\ntokens =\n[7,45,12]\npower =\n9\nOutput\n0\nExpected\n1",
        "- Input: [7, 45, 12]\n- Power: 9\n- Output: 1",
        "**Input:** tokens = \\[7,45,12\\], power = 9\n**Output:** 1",
        "**Tokens**: 7, 45, 12\n**Power**: **9**",
        "// Input: tokens = [7,45,12], power = 9\n// Output: 1",
        "{\"tokens\": [7, 45, 12], \"power\": 9}",
        "{\n  \"expected\": 1,\n  \"power\": \"9\",\n  \"tokens\": [7, 45, 12]\n}",
        "tokens=\"7, 45, 12\" power=\"9\"",
        "tokens = [7,45,12] and the power is 9",
        "tokens: 7, 45, 12 and power: 9",
        "tokens=7,45,12&power=9",
        "Tokens: 7, 45, 12 // Power: 9",
        "tokens = [7,45,12]  # power = 9",
        "#define POWER 9\nint tokens[] = {7,45,12};",
        "int tokens[] = {7,45,12};\n#define INITIAL_POWER 9",
        "tokens = [7,45,12] # bag\\npower = 9",
        "tokens: [7,45,12]\nexplanation: 7 first\npower: 9",
        "tokens:\n  - 7\n  - 45\n  - 12\npower: 9",
        "tokens,7,45,12\npower,9",
        "Power\n9\nTokens\n7\n45\n12",
        "Tokens\n7\n45\n12\nPower\n9",
        "tokens\tpower\n[7,45,12]\t9",
        "tokens <- c(7,45,12)\npower <- 9",
        "$tokens = array(7,45,12); $power = 9;",
        "Wrong Answer\n45 / 147 testcases passed\nRuntime: 0 ms\nInput\ntokens =\n[7,45,12]\npower =\n9\nUse Testcase\nOutput\n0",
    ];
    reads(&texts, TOKENS, Some(9));
    reads(&["tokens = [7,45,12], power = 2,500", "[7,45,12]\n2,500"], TOKENS, Some(2500));
}

#[test]
fn the_number_after_a_bracketed_list_is_the_power() {
    reads(
        &[
            "[7,45,12]\n9",
            "[7,45,12]\r\n9\r\n",
            "[7,45,12]\\n9\\n",
            "[7,45,12], 9",
            "[[7,45,12], 9]",
            "// [7,45,12]\n// 9",
            "([7,45,12], 9) -> 1",
        ],
        TOKENS,
        Some(9),
    );
}

#[test]
fn a_line_of_a_test_is_read_past_its_expected_answer() {
    let texts = [
        "bagOfTokensScore([7, 45, 12], 9); // 1",
        "assert_eq!(Solution::bag_of_tokens_score(vec![7, 45, 12], 9), 1);",
        "assert.deepStrictEqual(f([7, 45, 12], 9), 1);",
        "f([7, 45, 12], 9) === 1",
        "assert_eq!(1, score(&[7, 45, 12], 9));",
        "assertEquals(1, s.bagOfTokensScore(new int[]{7, 45, 12}, 9));",
        "assertEquals(1, f(Arrays.asList(7, 45, 12), 9))",
        "assertThat(f(intArrayOf(7, 45, 12), 9)).isEqualTo(1)",
        "expect(bagOfTokensScore([7, 45, 12], 9)).toBe(1);",
        "self.assertEqual(s.bagOfTokensScore(tokens=[7, 45, 12], power=9), 1)",
        "assert f([7, 45, 12], 9) == 1  # one",
        "fmt.Println(bagOfTokensScore([]int{7, 45, 12}, 9))",
        "vector<int> tokens = {7, 45, 12};\nint power = 9;\nEXPECT_EQ(f(tokens, power), 1);",
        "int tokens[3] = {7, 45, 12}; int power = 9;",
        "let tokens: [u32; 3] = [7, 45, 12];\nlet power: u32 = 9;",
        "tokens := []int{7, 45, 12}\npower := 9",
    ];
    reads(&texts, TOKENS, Some(9));
    reads(&["assertEquals(f([7, 45, 12], power), 1)", "[7, 45, 12] -> 1"], TOKENS, None);
}

#[test]
fn headings_are_skipped_and_reported() {
    let cases: [(&str, &[&str]); 5] = [
        ("\u{feff}Tokens\n7\n45\n12\n", &["Tokens"]),
        ("Week 5 quiz \r\n\r\n토큰\r\n7\r\n45\r\n12", &["Week 5 quiz", "토큰"]),
        ("5주차 과제\n\"value\"\n7\n45\n12", &["5주차 과제", "\"value\""]),
        ("948. Bag of Tokens\nExample 1:\ntokens = [7,45,12]", &["948. Bag of Tokens", "Example 1:"]),
        ("tokens:\n7\n45\n12", &[]),
    ];
    for (text, headings) in cases {
        let read = parse(text).unwrap();
        let skipped: Vec<&str> = read.skipped.iter().map(|span| &text[span.start..span.end]).collect();
        assert_eq!((&read.tokens[..], &skipped[..]), (TOKENS, headings));
    }
}

#[test]
fn the_power_field_holds_one_number() {
    for text in [
        "1000",
        " 1000\n",
        "1,000",
        "１，０００",
        "1000.0",
        "01000",
        "\"1,000\"",
        "int power = 1000;",
        "\"power\": 1000",
    ] {
        assert_eq!(parse_power(text), Ok(1000), "{text}");
    }
    assert_eq!(parse_power("4,294,967,295"), Ok(u32::MAX));
}

#[test]
fn a_spreadsheet_or_a_table_may_pad_its_one_column() {
    let texts = [
        "7.00E+00\n4.50E+01\n1.2e1",
        "array([ 7., 45., 12.])",
        "[7.000e+00 450e-1 1.200e+01]",
        "Price,,\n7,,\n,,\n45,,\n12,,",
        ";Price\n;7\n;45\n;\n;12",
        "| Price |\n|:---|\n| 7 |\n| 45 |\n| 12 |",
        "| 7 | 45 | 12 |",
    ];
    reads(&texts, TOKENS, None);
}

/// The tokens, the power, and the text that was reported as skipped.
fn skips(text: &str) -> (Vec<u32>, Option<u32>, Vec<&str>) {
    let read = parse(text).unwrap_or_else(|error| panic!("{text:?} gave {error}"));
    (read.tokens, read.power, read.skipped.iter().map(|span| &text[span.start..span.end]).collect())
}

#[test]
fn a_consoles_prefix_is_skipped_and_reported() {
    for prefix in ["Out[2]:", "In [2]:", "(3)", "$1 =", "VM52:1 (3)", "Array(3)"] {
        assert_eq!(skips(&format!("{prefix} [7, 45, 12]")), (TOKENS.to_vec(), None, vec![prefix]));
    }
    assert_eq!(skips("[src/main.rs:4:5] tokens = [7, 45, 12]").2, ["[src/main.rs:4:5]"]);
}

#[test]
fn around_two_labelled_values_the_rest_is_skipped_and_reported() {
    let cases: [(&str, &[&str]); 6] = [
        ("tokens = [7,45,12], power = 9, but why do I get 3?", &["but why do I get 3?"]),
        ("tokens = [7,45,12], power = 9 이게 맞나요?", &["이게 맞나요?"]),
        ("토큰 = [7,45,12], 파워 = 9입니다", &["입니다"]),
        ("tokens =\n[7,45,12]\npower =\n9\nStdout\n[7, 12, 45]\n-1 2\nOutput\n-1", &["[7, 12, 45]", "-1 2"]),
        ("{\"id\": 3, \"tokens\": [7,45,12], \"power\": 9}", &["{\"id\": 3, \""]),
        (
            "while (power >= tokens[0]) {\npower = tokens[i]\nLast Executed Input\ntokens =\n[7,45,12]\npower =\n9",
            &["while (power >= tokens[0]) {"],
        ),
    ];
    for (text, skipped) in cases {
        assert_eq!(skips(text), (TOKENS.to_vec(), Some(9), skipped.to_vec()));
    }
}

#[test]
fn a_number_that_may_be_the_missing_power_is_reported() {
    for (text, skipped) in [("[7,45,12]\n9. Output: 1", "9."), ("tokens = [7,45,12] # 9 power", "# 9 power")]
    {
        assert_eq!(skips(text), (TOKENS.to_vec(), None, vec![skipped]));
    }
}

#[test]
fn long_rows_in_brackets_stay_a_table() {
    let row = ["4170"; 16].join(" ");
    for text in [
        format!("[{row}\n{row}]"),
        format!("[{row}\n{row}\n{row}\n{row}]"),
        format!("[{row}\n {row}\n {row}]"),
    ] {
        assert!(parse(&text).unwrap().tokens.iter().all(|&token| token == 4170), "{text}");
    }
}

#[test]
fn one_number_is_a_list_if_its_name_says_so() {
    let texts = [
        "nums = 65",
        "arr2: 65",
        "const myList = 65;",
        "token_values = 65",
        "self.nums = 65",
        "{\"values\": 65}",
        "배열 = 65",
    ];
    reads(&texts, &[65], None);
    reads(&["nums = 65, power = 9", "power = 9\nnums = 65"], &[65], Some(9));
}

#[test]
fn a_power_in_a_comments_sentence_is_skipped() {
    for comment in [
        "# it needs power 30 for both",
        "// power = 30 is enough",
        "# needs power: 30",
        "#it needs power 30",
        "/* it needs power 30 */",
        "# 둘 다 내려면 파워 30 필요",
        "# unlike [1, 2], it needs power 30",
    ] {
        for text in [
            format!("tokens = [7,45,12] {comment}"),
            format!("tokens = [7,45,12]\n{comment}"),
            format!("{comment}\ntokens = [7,45,12]"),
        ] {
            assert_eq!(skips(&text), (TOKENS.to_vec(), None, vec![comment]));
            reads(&[&format!("{text}\npower = 9")], TOKENS, Some(9));
        }
    }
}

#[test]
fn a_comment_may_give_the_power_alone_or_with_its_list() {
    let texts = [
        "tokens = [7,45,12] # power 9",
        "tokens = [7,45,12] # the initial power is 9",
        "tokens = [7,45,12] // power: 9, expected: 1",
        "tokens = [7,45,12] # bag # power 9",
        "// int[] tokens = {7,45,12};\n// int power = 9;",
        "# try tokens = [7,45,12] with power 9 first",
        "# try [7,45,12] with power 9",
        "// tokens = [7,45,12], power = 9\n// Explanation: now power = 2.\n// tokens[1] costs 45",
    ];
    reads(&texts, TOKENS, Some(9));
}

#[test]
fn a_label_finds_its_list_inside_its_own_value() {
    let texts = [
        "tokens = np.array(dtype=int, object=[7,45,12]), power = 9",
        "auto tokens = std::array<int, 3>{7,45,12}; int power = 9;",
        "Input: power = 9, nums = [7,45,12]",
        "def f(tokens: List[int], power):\n  pass\nf([7,45,12], 9)",
        "if f(tokens=[7,45,12], power=9) != 2 {}",
    ];
    reads(&texts, TOKENS, Some(9));
}

#[test]
fn python_may_assign_both_at_once() {
    let texts = [
        "tokens, power = [7, 45, 12], 30",
        "tokens,power=[7,45,12],30",
        "# Case 2\ntokens, P = [7, 45, 12], 30\nprint(solve(tokens, power))",
    ];
    reads(&texts, TOKENS, Some(30));
}
