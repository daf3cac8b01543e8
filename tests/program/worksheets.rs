//! The printed page of each drill.

use crate::User;

#[test]
fn each_drills_worksheet_reads_as_it_did() {
    let user = User::new();
    for drill in user.json("drills").as_array().unwrap() {
        let id = drill["id"].as_str().unwrap();
        if id != "sidon-live" {
            let page =
                |level| user.text(&format!("worksheet {id} --seed 1 --rounds 2 --level {level}"));
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(id, [page(1), page(4)].join("\n"));
            });
        }
    }
}
