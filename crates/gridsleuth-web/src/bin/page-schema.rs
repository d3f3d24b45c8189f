//! Prints the JSON schema of the page's calls.

use schemars::generate::SchemaSettings;

fn main() {
    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    generator.subschema_for::<gridsleuth_web::Refusal>();
    println!("{:#}", generator.into_root_schema_for::<gridsleuth_web::Calls>().as_value());
}
