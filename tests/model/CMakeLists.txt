sanki_test(model sanki::model sanki::strictness sanki::generators sanki::data)
