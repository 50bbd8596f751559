;; Keeps the buffer protocol and knows no rules: a request that ends in "}" gets "{}". Tests break it by replacing text.
(module
  (memory (export "memory") 2048 2048)
  (global $reserved (mut i32) (i32.const -1))
  (data (i32.const 16) "\1a\00\00\00sashite.sanki.kernel-abi/1")
  (data (i32.const 64) "\02\00\00\00{}")
  (data (i32.const 80) "\1e\00\00\00{\"error\":{\"code\":\"malformed\"}}")
  (data (i32.const 128) "\1e\00\00\00{\"error\":{\"code\":\"oversized\"}}")

  (func (export "abi") (result i32) (i32.const 16))

  (func (export "alloc") (param $len i32) (result i32)
    (global.set $reserved (i32.const -1))
    (if (i32.gt_u (local.get $len) (i32.const 0x2000000)) (then (return (i32.const 0))))
    (global.set $reserved (local.get $len))
    (i32.const 1024))

  (func (export "call") (param $ptr i32) (param $len i32) (result i32)
    (if (i32.ge_u (local.get $len) (i32.const 0x2000001)) (then (return (i32.const 128))))
    (if (i32.ne (local.get $ptr) (i32.const 1024)) (then (return (i32.const 0))))
    (if (i32.gt_s (local.get $len) (global.get $reserved)) (then (return (i32.const 0))))
    (if (i32.gt_u (local.get $len) (i32.const 0x400000)) (then (return (i32.const 0))))
    (if (i32.ne (i32.load8_u offset=1023 (local.get $len)) (i32.const 0x7d)) (then (return (i32.const 80))))
    (i32.const 64)))
