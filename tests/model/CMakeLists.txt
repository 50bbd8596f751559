sanki_test(model sanki::model sanki::strictness sanki::data)
