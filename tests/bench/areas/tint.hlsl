sampler picture : register(s0);
float strength;

float4 Tint(float2 uv : TEXCOORD0) : COLOR0 { return tex2D(picture, uv) * strength; }

technique Tinted {
	pass P0 { PixelShader = compile ps_2_0 Tint(); }
}
