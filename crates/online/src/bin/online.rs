//! The protocol as a wasm file of its own, which `www/online.js` gives sockets and a timer.

#[cfg(target_family = "wasm")]
mod page {
    use std::cell::RefCell;

    use mancala_online::{Client, Device, Time};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = device)]
    extern "C" {
        fn get(key: &str) -> Option<String>;
        fn set(key: &str, text: &str) -> bool;
        fn remove(key: &str);
        fn keys() -> Vec<String>;
        #[wasm_bindgen(js_name = isBlocked)]
        fn is_blocked() -> bool;
        fn random() -> Vec<u8>;
    }

    struct Browser;

    impl Device for Browser {
        fn get(&self, key: &str) -> Option<String> {
            get(key)
        }

        fn set(&mut self, key: &str, text: &str) -> bool {
            set(key, text)
        }

        fn remove(&mut self, key: &str) {
            remove(key);
        }

        fn keys(&self) -> Vec<String> {
            keys()
        }

        fn is_blocked(&self) -> bool {
            is_blocked()
        }

        fn random(&mut self) -> [u8; 32] {
            random().try_into().expect("the page gives 32 bytes")
        }
    }

    thread_local! {
        static CLIENT: RefCell<Client> = RefCell::new(Client::new(Box::new(Browser)));
    }

    /// [`Client::update`], with its input and outputs as JSON.
    #[wasm_bindgen]
    #[allow(unreachable_pub, reason = "wasm-bindgen exports only what is public")]
    pub fn update(input: &str, wall: f64, steady: f64) -> String {
        let now = Time { wall: wall as u64, steady: steady as u64 };
        let update = |input| CLIENT.with_borrow_mut(|client| client.update(input, now));
        let outputs = serde_json::from_str(input).map(update).unwrap_or_default();
        serde_json::to_string(&outputs).expect("they are plain data")
    }
}

fn main() {}
