import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { adder } from "./adder.ts";
import { written } from "./small-design.ts";

/** A master that sends data before its address, keeps responses waiting, and reads while it writes. */
const MASTER = `
library ieee;
use ieee.std_logic_1164.all;
use work.adder_registers.all;
entity master is end;
architecture bench of master is
  signal clk, awvalid, wvalid, bready, arvalid, rready : std_logic := '0';
  signal awready, wready, bvalid, arready, rvalid, out_valid : std_logic;
  signal awaddr, araddr : std_logic_vector(2 downto 0);
  signal wdata, rdata : std_logic_vector(31 downto 0);
  signal wstrb : std_logic_vector(3 downto 0);
  signal bresp, rresp : std_logic_vector(1 downto 0);
  signal sum : std_logic_vector(21 downto 0);
  signal written : boolean := false;
begin
  clk <= not clk after 5 ns;
  wrapper : entity work.adder_axi port map (
    clk, '0', '1', x"00001", x"00002", out_valid, sum, awvalid, awready, awaddr, wvalid, wready, wdata, wstrb,
    bvalid, bready, bresp, arvalid, arready, araddr, rvalid, rready, rdata, rresp);

  writer : process
    procedure put(data : std_logic_vector; strobes, response : std_logic_vector) is begin
      wdata <= data; wstrb <= strobes; wvalid <= '1';
      wait for 30 ns;
      assert wready = '0' report "data taken without an address";
      awaddr <= "100"; awvalid <= '1';
      wait until rising_edge(clk) and awready = '1' and wready = '1';
      awvalid <= '0'; wvalid <= '0'; wdata <= (others => 'X'); awaddr <= "XXX";
      wait until rising_edge(clk) and bvalid = '1';
      wait for 41 ns;
      assert bvalid = '1' and bresp = response report "wrong write response";
      bready <= '1'; wait until rising_edge(clk); bready <= '0';
    end procedure;
  begin
    put(x"00000004", "1111", "00");
    put(x"00000055", "0001", "10");
    written <= true;
    wait;
  end process;

  reader : process
    procedure get(address, data : std_logic_vector) is begin
      araddr <= address; arvalid <= '1';
      wait until rising_edge(clk) and arready = '1';
      arvalid <= '0'; araddr <= "XXX";
      wait until rising_edge(clk) and rvalid = '1';
      wait for 21 ns;
      assert rvalid = '1' and rdata = data and rresp = "00" report "wrong read";
      rready <= '1'; wait until rising_edge(clk); rready <= '0';
    end procedure;
  begin
    while not written loop get("000", identity); end loop;
    get("100", x"00000004");
    assert sum = "00" & x"00007" report "the write did not reach the core";
    report "all accesses done";
    wait;
  end process;
end;`;

test("the AXI4-Lite wrapper writes, reads, holds its responses, takes turns and refuses a partial write", () => {
  const { files } = adder();
  const cwd = join(written([...files, ["hdl/master.vhd", MASTER]]), "hdl");
  const sources = [...files.get("hdl/files.txt").trim().split("\n"), "master.vhd"];
  const options = ["--assert-level=error", "--ieee-asserts=disable", "--stop-time=3us"];
  expect(
    execFileSync("ghdl", ["-c", "--std=93", ...sources, "-r", "master", ...options], {
      cwd,
      encoding: "utf8",
    }),
  ).toContain("all accesses done");
});
