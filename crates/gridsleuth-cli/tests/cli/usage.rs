use crate::run::gridsleuth;

#[test]
fn an_unknown_option_is_wrong_usage() {
    let run = gridsleuth(&["--no-such-option"], "");
    assert_eq!(run.status, 2);
    assert_eq!(run.stdout, "");
}
